import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly title: string;
  readonly about: ComponentChildren;
  /** What can be done to the whole page. */
  readonly children?: ComponentChildren;
}

export function PageHeading({ title, about, children }: Props): VNode {
  return (
    <div class="heading">
      <div>
        <h2>{title}</h2>
        <p>{about}</p>
      </div>
      {children}
    </div>
  );
}
