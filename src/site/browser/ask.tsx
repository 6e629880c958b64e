import { render } from 'preact';
import { say } from './tool.js';

interface Asking {
  readonly question: string;
  /** What would be lost. */
  readonly detail: string;
  /** The words of the button that goes ahead. */
  readonly action: string;
}

/** Asks before something is wiped. Cancel has the focus, and Escape or a phone's Back also says no. */
export function ask({ question, detail, action }: Asking): Promise<boolean> {
  const dialog = Object.assign(document.createElement('dialog'), { className: 'panel ask', role: 'alertdialog' });
  dialog.setAttribute('aria-labelledby', 'ask-question');
  dialog.setAttribute('aria-describedby', 'ask-detail');
  render(
    <div class="stack">
      <h2 id="ask-question">{question}</h2>
      <p id="ask-detail">{detail}</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => dialog.close()}>
          {say('site.tool.cancel')}
        </button>
        <button type="button" class="button wipes" onClick={() => dialog.close('yes')}>
          {action}
        </button>
      </div>
    </div>,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((answer) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      answer(dialog.returnValue === 'yes');
    });
  });
}

/** `ask`, in the messages `question`, `detail` and `action` of a section. */
export function askAbout(section: string, values?: Parameters<typeof say>[1]): Promise<boolean> {
  const words = (part: string): string => say(`${section}.${part}`, values);
  return ask({ question: words('question'), detail: words('detail'), action: words('action') });
}
