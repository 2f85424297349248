import { nextTick, onMounted, type Ref, shallowRef, watch } from 'vue'
import type { Card } from '@core/rules/cards'
import type { Frame } from '@renderer/session/frame'
import { usePreferences } from '@renderer/session/preferences'
import { useSound } from '@renderer/session/useSound'
import { CardPositions } from './card-positions'
import { flyIn } from './flights'
import { planMotion, planArranging, type MotionPlan } from './motion-plan'

/** Acts each move out after the table has already changed. A new move finishes the last one's motion at once. */
export function useMotion(
  root: Ref<HTMLElement | null>,
  shown: Ref<Frame>,
  draft: Ref<Card[] | null>,
): Ref<MotionPlan | null> {
  const preferences = usePreferences()
  const sound = useSound()
  const plan = shallowRef<MotionPlan | null>(null)
  let flying: Animation[] = []

  async function around(act: (before: CardPositions, after: CardPositions) => void): Promise<void> {
    for (const flight of flying.splice(0)) flight.cancel()
    const before = new CardPositions(root.value)
    await nextTick()
    act(before, new CardPositions(root.value))
  }

  function actOut({ fresh, view }: Frame): void {
    plan.value = null
    if (!fresh) return
    void around((before, after) => {
      const full = planMotion(fresh.events, before, after, view)
      // With reduced motion no card travels, and the effects stand still to be read.
      plan.value = preferences.isStill ? { ...full, arrivals: [], ghosts: [] } : full
      flying = plan.value.arrivals.map(flyIn)
      for (const { name, at } of plan.value.sounds) sound(name, at)
    })
  }

  onMounted(() => actOut(shown.value))
  watch(shown, actOut)
  watch(draft, (now, earlier) => {
    const seat = shown.value.view.own?.seat
    if (!now || !earlier || seat === undefined) return
    sound('draw')
    if (preferences.isStill) return
    void around((before, after) => (flying = planArranging(before, after, seat).map(flyIn)))
  })
  return plan
}
