import { shallowRef } from 'vue'

const CONTROLS = 'button, a[href], input, select, textarea, summary, label, [role=slider]'

/** A control, with what pressing it would have done when the player went for it. */
export interface Aim {
  control: Element | null
  meaning: string
}

/** Part of every aim, because a move changes what each control does, even a face-down card that looks the same. */
export const movesMade = shallowRef(0)

/** A dialog's veil counts as a control, since a tap on it closes the dialog. */
export function aimAt(element: EventTarget | null | undefined): Aim {
  const control = element instanceof Element ? element.closest(`${CONTROLS}, .dialog-veil`) : null
  const name = control?.matches('button') ? (control.getAttribute('aria-label') ?? control.textContent) : ''
  return { control, meaning: `${movesMade.value} ${name}` }
}

export const isSameAim = (one: Aim, other: Aim): boolean =>
  one.control === other.control && one.meaning === other.meaning

/** A chance that is gone in a moment, such as a quick draw, is never held back. */
export const isUrgent = ({ control }: Aim): boolean => Boolean(control?.matches('[data-urgent]'))

/** The controls at or under a node that can be used, in the order of the page. */
export function controlsIn(node: Node): HTMLElement[] {
  if (!(node instanceof HTMLElement)) return []
  return [node, ...node.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (element) => element.matches(CONTROLS) && !element.matches(':disabled, label'),
  )
}
