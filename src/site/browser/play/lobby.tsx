// Before the deal: which game, who sits where, and by which rules.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RulesError } from '../../../rules/index.js';
import { Button, Choice, Dock, Icon, Select, Switch, Verdict } from '../controls.js';
import { say } from '../tool.js';
import { type Adapter, numbersFrom, type Setting, type Values, wordsOf } from './adapter.js';
import { type Chair, deal, LONGEST_NAME, type Match, namesOf, type Setup, SITTERS, settled } from './match.js';
import { Cover } from './zones.js';

const BOT: Chair = { name: '', sitter: 'beginner' };
/** More choices than this go into a list. */
const SIDE_BY_SIDE = 3;

function Blurb({ adapter: { name, game } }: { adapter: Adapter }): VNode {
  const { minPlayers, maxPlayers } = game.limits;
  const players = say('site.play.lobby.players', { minPlayers, maxPlayers, fixed: minPlayers === maxPlayers });
  return (
    <>
      <span class="eyebrow">{players}</span>
      <span class="blurb">{wordsOf(name)('goal')}</span>
    </>
  );
}

export function GameList({ games, onChoose }: { games: readonly Adapter[]; onChoose: (name: string) => void }): VNode {
  return (
    <ul class="stack">
      {games.map((adapter) => (
        <li>
          <Button class="banner framed game-tile" onClick={() => onChoose(adapter.name)}>
            <Cover cards={adapter.cover} />
            <span>
              <span class="heading">{wordsOf(adapter.name)('title')}</span>
              <Blurb adapter={adapter} />
            </span>
          </Button>
        </li>
      ))}
    </ul>
  );
}

interface SetupProps {
  readonly adapter: Adapter;
  readonly saved: Setup | undefined;
  readonly note: string | undefined;
  readonly onChange: (setup: Setup) => void;
  readonly onDeal: (match: Match) => void;
  readonly onBack: (() => void) | undefined;
}

function usualSetup({ usualPlayers, game }: Adapter): Setup {
  const bots = numbersFrom(2, usualPlayers ?? game.limits.minPlayers).map(() => BOT);
  return { chairs: [{ name: '', sitter: 'person' }, ...bots], settings: {} };
}

export function GameSetup({ adapter, saved, note, onChange, onDeal, onBack }: SetupProps): VNode {
  const setup = saved ?? usualSetup(adapter);
  const values = settled(adapter, setup.settings);
  const [refusal, setRefusal] = useState('');
  const start = (): void => {
    try {
      onDeal(deal(adapter, setup));
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      setRefusal(error.message);
    }
  };
  return (
    <>
      <div class="banner framed game-tile">
        <Cover cards={adapter.cover} />
        <div>
          <h2 class="heading">{wordsOf(adapter.name)('title')}</h2>
          <Blurb adapter={adapter} />
        </div>
      </div>
      {note && <p class="hint">{note}</p>}
      <Chairs adapter={adapter} chairs={setup.chairs} onChange={(chairs) => onChange({ ...setup, chairs })} />
      <div class="panel stack">
        {adapter.settings(values).map((setting) => (
          <SettingControl
            key={setting.name}
            adapter={adapter}
            setting={setting}
            value={values[setting.name] ?? false}
            onChange={(value) => onChange({ ...setup, settings: { ...values, [setting.name]: value } })}
          />
        ))}
      </div>
      <Dock>
        <Verdict good={refusal ? false : undefined}>{refusal}</Verdict>
        <div class="actions">
          {onBack && <Button onClick={onBack}>{say('site.play.lobby.back')}</Button>}
          <Button class="button main" onClick={start}>
            {say('site.play.lobby.deal')}
          </Button>
        </div>
      </Dock>
    </>
  );
}

interface ChairsProps {
  readonly adapter: Adapter;
  readonly chairs: readonly Chair[];
  readonly onChange: (chairs: readonly Chair[]) => void;
}

function Chairs({ adapter, chairs, onChange }: ChairsProps): VNode {
  const { minPlayers, maxPlayers } = adapter.game.limits;
  const names = namesOf(chairs);
  const sitters = SITTERS.map((sitter) => [sitter, say(`site.play.lobby.sitters.${sitter}`)] as const);
  return (
    <fieldset class="stack">
      <legend class="label">{say('site.play.lobby.chairs')}</legend>
      {chairs.map((chair, seat) => (
        <div class="chair">
          <Icon name={chair.sitter === 'person' ? 'person' : 'bot'} />
          <input
            type="text"
            aria-label={say('site.players.nameOf', { number: seat + 1 })}
            placeholder={names[seat]}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            value={chair.name}
            onInput={({ currentTarget }) => onChange(chairs.with(seat, { ...chair, name: currentTarget.value }))}
          />
          <Select
            label={say('site.play.lobby.sitter', { number: seat + 1 })}
            options={sitters}
            value={chair.sitter}
            onChange={(sitter) => onChange(chairs.with(seat, { ...chair, sitter: sitter as Chair['sitter'] }))}
          />
          {chairs.length > minPlayers && (
            <Button
              label={say('site.players.remove', { name: names[seat] ?? '' })}
              onClick={() => onChange(chairs.toSpliced(seat, 1))}
            >
              <Icon name="no" />
            </Button>
          )}
        </div>
      ))}
      {chairs.length < maxPlayers && (
        <Button onClick={() => onChange([...chairs, BOT])}>
          <Icon name="more" />
          {say('site.players.add')}
        </Button>
      )}
    </fieldset>
  );
}

interface SettingProps {
  readonly adapter: Adapter;
  readonly setting: Setting;
  readonly value: Values[string];
  readonly onChange: (value: Values[string]) => void;
}

function SettingControl({ adapter, setting: { name, choices }, value, onChange }: SettingProps): VNode {
  const words = (key: string, values?: Values): string => wordsOf(adapter.name)(`settings.${name}.${key}`, values);
  if (!choices) return <Switch label={words('label')} note={words('note')} on={value === true} onChange={onChange} />;
  const options = choices.map((choice) => [choice, words('choice', { choice })] as const);
  if (choices.length <= SIDE_BY_SIDE) {
    return <Choice<Values[string]> legend={words('label')} options={options} value={value} onChange={onChange} />;
  }
  return (
    <Select
      label={words('label')}
      options={options.map(([choice, label]) => [String(choice), label])}
      value={String(value)}
      onChange={(picked) => onChange(choices.find((choice) => String(choice) === picked) ?? value)}
    />
  );
}
