import type { ComponentChildren, JSX } from 'preact';

export const entriesOf = Object.entries as <Table extends object>(
  table: Table,
) => [keyof Table, Table[keyof Table]][];

interface TopicProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function Topic({ title, children }: TopicProps): JSX.Element {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ShortcutsProps<Name extends string> {
  readonly keys: Readonly<Record<Name, readonly string[]>>;
  readonly names: Readonly<Record<Name, string>>;
}

export function Shortcuts<Name extends string>({ keys, names }: ShortcutsProps<Name>): JSX.Element {
  return (
    <>
      {entriesOf(keys).map(([name, caps]) => (
        <p key={name} class="shortcut">
          {names[name]}
          <span>
            {caps.map((cap) => (
              <kbd key={cap} dir="ltr">
                {cap}
              </kbd>
            ))}
          </span>
        </p>
      ))}
    </>
  );
}
