import { tidyName } from '@core/base/names'
import { must } from '@core/base/result'
import type { EveningReport } from '@core/library/shared/evenings'
import type { Expression } from '@core/party/shared/characters'
import { loserOf } from '@core/party/shared/evening'
import { t } from '@renderer/locales/i18n'
import { labels } from '@renderer/locales/prose'
import { placeName, tableName } from '@renderer/session/names'
import { offerBlob } from '@renderer/ui/files'
import { type AwardInWords, awardsInWords } from './award-words'
import { Painter } from './painter'
import { endInWords } from './length-words'
import { type ShownStanding, standingsOf } from './report'

const WIDTH = 1080
const MARGIN = 70
const PODIUM_FOOT = 760
const LINE = 62
const AWARD = 130
const MAX_LINES = 12

/** Offers the evening as a PNG file: its podium, standings and awards. */
export async function savePicture(report: EveningReport, foolTitle: string): Promise<void> {
  const standings = standingsOf(report)
  const lines = standings.slice(0, MAX_LINES)
  const awards = awardsInWords(report)
  const awardsTop = PODIUM_FOOT + 80 + lines.length * LINE
  const painter = await Painter.create(WIDTH, awardsTop + Math.ceil(awards.length / 2) * AWARD + 90)

  painter.text(tableName(report.name), WIDTH / 2, 120, {
    size: 72,
    isDisplay: true,
    maxWidth: WIDTH - 2 * MARGIN,
  })
  painter.text(endInWords(report.evening), WIDTH / 2, 180, {
    size: 34,
    colour: '--mist',
    maxWidth: WIDTH - 2 * MARGIN,
  })
  paintPodium(painter, standings, loserOf(report.evening), foolTitle)
  lines.forEach((line, index) => paintLine(painter, line, index))
  awards.forEach((award, index) =>
    paintAward(painter, award, MARGIN + (index % 2) * 480, awardsTop + Math.floor(index / 2) * AWARD),
  )
  painter.text(t('app.title'), WIDTH / 2, painter.height - 36, {
    size: 32,
    isDisplay: true,
    colour: '--brass',
  })
  offerBlob(`${tidyName(tableName(report.name))}.png`, await painter.toBlob())
}

function paintPodium(
  painter: Painter,
  standings: ShownStanding[],
  loser: number | undefined,
  foolTitle: string,
): void {
  const fool = standings.slice(1).find(({ id }) => id === loser)
  const steps = [standings[1], standings[0], standings[2]]
    .filter((each) => each && each !== fool)
    .concat(fool ?? [])
  const width = Math.min(280, (WIDTH - 2 * MARGIN) / steps.length)
  steps
    .map((each) => must(each))
    .forEach((standing, index) => {
      const place = standings.indexOf(standing)
      const isFool = standing === fool
      const x = WIDTH / 2 + (index - (steps.length - 1) / 2) * width
      const top = PODIUM_FOOT - (isFool ? 90 : 250 - 60 * place)
      const radius = place === 0 ? 112 : 88
      const face: Expression = isFool ? 'sad' : place === 0 ? 'laughing' : 'happy'
      const maxWidth = width - 30
      painter.box(
        x - width / 2 + 6,
        top,
        width - 12,
        PODIUM_FOOT - top,
        isFool ? '--claret' : place === 0 ? '--brass' : '--night',
      )
      painter.text(isFool ? foolTitle : placeName(place + 1), x, top + 62, {
        size: 46,
        isDisplay: true,
        maxWidth,
        colour: place === 0 ? '--ink' : '--ivory',
      })
      painter.text(standing.name, x, top - 18, { size: 36, maxWidth })
      painter.avatar(standing, x, top - 62 - radius, radius, face, isFool)
    })
}

function paintLine(painter: Painter, standing: ShownStanding, index: number): void {
  const y = PODIUM_FOOT + 80 + index * LINE
  painter.box(MARGIN, y + 18, WIDTH - 2 * MARGIN, 2, '--line')
  painter.text(String(index + 1), MARGIN + 20, y, { size: 30, colour: '--mist' })
  painter.avatar(standing, MARGIN + 85, y - 12, 24)
  painter.text(standing.name, MARGIN + 130, y, { size: 34, align: 'start', maxWidth: 470 })
  const score = labels([t('results.wins', standing.wins), t('evening.points', standing.points)])
  painter.text(score, WIDTH - MARGIN, y, { size: 32, align: 'end', colour: '--brass' })
}

function paintAward(painter: Painter, { title, deed, winner }: AwardInWords, x: number, y: number): void {
  const fitted = { align: 'start', maxWidth: 340 } as const
  painter.box(x, y, 460, AWARD - 14, '--glass')
  painter.avatar(winner, x + 56, y + 58, 40)
  painter.text(title, x + 110, y + 34, { ...fitted, size: 24, colour: '--brass' })
  painter.text(winner.name, x + 110, y + 68, { ...fitted, size: 30 })
  painter.text(deed, x + 110, y + 99, { ...fitted, size: 20, colour: '--mist' })
}
