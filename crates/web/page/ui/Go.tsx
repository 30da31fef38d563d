import type { JSX } from "preact";
import { perform, whenValid } from "../state/actions";
import { useLink } from "../state/address";

interface Props extends JSX.HTMLAttributes<HTMLAnchorElement> {
  /** The target, given the link as it stands. */
  to: (link: string) => string;
  /** Whether the target depends on what is typed in the fields. */
  usesFields?: boolean;
  onLeave?: (link: string) => void;
}

/** A link to another screen. It is followed only after the edits that came before it. */
export function Go({ to, usesFields, onLeave, ...anchor }: Props): JSX.Element {
  function leave(link: string): string {
    onLeave?.(link);
    scrollTo(0, 0);
    return to(link);
  }

  function onClick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void perform(usesFields ? whenValid(leave) : leave, { anywhere: true });
  }
  return <a {...anchor} href={`#${to(useLink())}`} onClick={onClick} />;
}
