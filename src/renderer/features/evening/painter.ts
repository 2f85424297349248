import { must } from '@core/base/result'
import type { Expression } from '@core/party/shared/characters'
import type { PlayerInfo } from '@core/party/shared/view'
import { FOOLS_HAT, portraitOf } from '@renderer/cards/art/characters'
import type { Layer } from '@renderer/cards/art/drawing'
import { locale } from '@renderer/locales/locale'
import { characterOf, initialOf } from '@renderer/session/characters'

interface TextStyle {
  size: number
  /** The name of one of the theme's colours. */
  colour?: string
  isDisplay?: boolean
  align?: 'start' | 'center' | 'end'
  /** The widest that it may be. What is longer is cut short. */
  maxWidth?: number
}

const SQUEEZE = 0.75

const themed = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name).trim()
const resolved = (paint: string): string => paint.replace(/var\((.+?)\)/, (_, name: string) => themed(name))

/** Paints on a canvas with the game's own colours, typefaces and portraits. `x` runs the way that the language does. */
export class Painter {
  private constructor(private readonly context: CanvasRenderingContext2D) {}

  static async create(width: number, height: number): Promise<Painter> {
    await document.fonts.ready
    const context = must(Object.assign(document.createElement('canvas'), { width, height }).getContext('2d'))
    const felt = context.createRadialGradient(width / 2, 480, 0, width / 2, 480, height)
    felt.addColorStop(0, themed('--felt'))
    felt.addColorStop(1, themed('--night'))
    context.fillStyle = felt
    context.fillRect(0, 0, width, height)
    context.direction = locale().direction
    context.lineJoin = context.lineCap = 'round'
    return new Painter(context)
  }

  get height(): number {
    return this.context.canvas.height
  }

  box(x: number, y: number, width: number, height: number, colour: string): void {
    this.context.fillStyle = themed(colour)
    this.context.fillRect(Math.min(this.along(x), this.along(x + width)), y, width, height)
  }

  text(
    words: string,
    x: number,
    y: number,
    { size, colour = '--ivory', isDisplay, align = 'center', maxWidth = Infinity }: TextStyle,
  ): void {
    const { context } = this
    context.font = `700 ${size}px ${themed(isDisplay ? '--font-display' : '--font-text')}`
    context.fillStyle = themed(colour)
    context.textAlign = align
    // A long translation is squeezed, before any of it is given up.
    let shown = words
    for (const letters = [...words]; context.measureText(shown).width > maxWidth / SQUEEZE && letters.pop();)
      shown = `${letters.join('')}…`
    context.fillText(shown, this.along(x), y, Math.min(maxWidth, context.canvas.width))
  }

  avatar(
    player: Pick<PlayerInfo, 'name' | 'level' | 'character'>,
    x: number,
    y: number,
    radius: number,
    expression?: Expression,
    hasHat = false,
  ): void {
    const { context } = this
    const character = characterOf(player)
    const circle = new Path2D('M-50,0A50 50 0 0 1 50,0A50 50 0 0 1-50,0')
    context.save()
    context.translate(this.along(x), y)
    context.scale(radius / 50, radius / 50)
    context.fillStyle = themed('--note')
    context.fill(circle)
    if (character) {
      context.save()
      context.clip(circle)
      this.layers(portraitOf(character, expression))
      context.restore()
    } else
      this.text(initialOf(player.name), this.along(0), 19, { size: 54, isDisplay: true, colour: '--ink' })
    if (hasHat) this.layers(FOOLS_HAT)
    context.restore()
  }

  toBlob(): Promise<Blob> {
    return new Promise((resolve, reject) =>
      this.context.canvas.toBlob((blob) =>
        blob ? resolve(blob) : reject(new Error('The canvas gave no picture.')),
      ),
    )
  }

  private along(x: number): number {
    return locale().direction === 'rtl' ? this.context.canvas.width - x : x
  }

  private layers(layers: Layer[]): void {
    const { context } = this
    for (const layer of layers) {
      const path = new Path2D(layer.d)
      context.globalAlpha = layer.opacity ?? 1
      context.fillStyle = resolved(layer.fill)
      if (layer.fill !== 'none') context.fill(path, layer['fill-rule'])
      if (!layer.stroke) continue
      context.strokeStyle = resolved(layer.stroke)
      context.lineWidth = layer['stroke-width'] ?? 1
      context.stroke(path)
    }
  }
}
