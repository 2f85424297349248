import { expect, test } from 'vitest'
import { televisionPlace } from '@main/desktop/displays'

function display(id, x, width, height, internal = false) {
  return {
    id,
    internal,
    bounds: { x, y: 0, width, height },
    workArea: { x, y: 30, width, height: height - 30 },
  }
}
const LAPTOP = display(1, 0, 1440, 900, true)
const PROJECTOR = display(2, -1024, 1024, 768)
const TELEVISION = display(3, 1440, 1920, 1080)

test.each([
  ['the other display', [LAPTOP, TELEVISION], LAPTOP, undefined, TELEVISION],
  ['the laptop’s, if the game is on the other', [LAPTOP, TELEVISION], TELEVISION, undefined, LAPTOP],
  ['the largest of several', [LAPTOP, PROJECTOR, TELEVISION], LAPTOP, undefined, TELEVISION],
  ['one on a cable before a built-in one', [LAPTOP, PROJECTOR, TELEVISION], TELEVISION, undefined, PROJECTOR],
  [
    'the one that it is on, when another is plugged in',
    [LAPTOP, PROJECTOR, TELEVISION],
    LAPTOP,
    2,
    PROJECTOR,
  ],
  ['a display that is plugged in later', [LAPTOP, TELEVISION], LAPTOP, 1, TELEVISION],
])('a television fills %s', (_, displays, game, current, { id, bounds }) => {
  expect(televisionPlace(displays, game, current)).toEqual({ display: id, bounds, isFullScreen: true })
})

test.each([
  ['one display', [LAPTOP], undefined],
  ['a mirrored display', [LAPTOP, display(4, 0, 1920, 1080)], undefined],
  ['its cable pulled', [LAPTOP], 3],
])('with %s, a television is a window in the middle of the game’s', (_, displays, current) => {
  expect(televisionPlace(displays, LAPTOP, current)).toEqual({
    display: 1,
    bounds: { x: 80, y: 85, width: 1280, height: 760 },
    isFullScreen: false,
  })
})

test('a television’s window is no larger than a small display', () => {
  expect(televisionPlace([PROJECTOR], PROJECTOR).bounds).toEqual(PROJECTOR.workArea)
})
