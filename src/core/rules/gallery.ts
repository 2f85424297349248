import backpacker from './gallery/backpacker.json' with { type: 'json' }
import danish from './gallery/danish.json' with { type: 'json' }
import jokersGift from './gallery/jokers-gift.json' with { type: 'json' }
import lowFives from './gallery/low-fives.json' with { type: 'json' }
import norwegianIdiot from './gallery/norwegian-idiot.json' with { type: 'json' }
import palace from './gallery/palace.json' with { type: 'json' }
import shithead from './gallery/shithead.json' with { type: 'json' }
import vandtia from './gallery/vandtia.json' with { type: 'json' }
import zweedsPesten from './gallery/zweeds-pesten.json' with { type: 'json' }
import { type PresetId, presetRules, type Rules, writtenRulesSchema } from './presets'

/** Rule sets that people play, shipped as ordinary rules files. */
const FILES = {
  shithead,
  backpacker,
  palace,
  vandtia,
  'norwegian-idiot': norwegianIdiot,
  'low-fives': lowFives,
  'zweeds-pesten': zweedsPesten,
  danish,
  'jokers-gift': jokersGift,
}

export type GalleryId = keyof typeof FILES
export const GALLERY_IDS = Object.keys(FILES) as GalleryId[]

export function galleryRules(id: GalleryId): Rules {
  const { name, rules } = FILES[id]
  return writtenRulesSchema.parse({ ...rules, name })
}

export type ShippedId = PresetId | GalleryId

const isInGallery = (id: ShippedId): id is GalleryId => id in FILES

export const shippedRules = (id: ShippedId): Rules => (isInGallery(id) ? galleryRules(id) : presetRules(id))

export const galleryIdOf = ({ name }: Pick<Rules, 'name'>): GalleryId | undefined =>
  GALLERY_IDS.find((id) => FILES[id].name === name)

/** The shipped set whose name these rules go by, unless they have one of their own. */
export const shippedIdOf = (rules: Pick<Rules, 'preset' | 'name'>): ShippedId | undefined =>
  rules.name === undefined ? rules.preset : galleryIdOf(rules)
