<script setup lang="ts">
import { computed } from 'vue'
import { PUZZLES } from '@core/puzzles/collection'
import { gradeOf, type Puzzle, type PuzzleGrade } from '@core/puzzles/puzzle'
import CharacterArt from '@renderer/cards/CharacterArt.vue'
import { t } from '@renderer/locales/i18n'
import { useProgress } from '@renderer/session/progress'
import PuzzleTile from './PuzzleTile.vue'
import { isSolved, RIVALS } from './shelf'

const props = defineProps<{ grade: PuzzleGrade; next?: Puzzle }>()
defineEmits<{ open: [puzzle: Puzzle] }>()

const progress = useProgress()
const puzzles = computed(() => PUZZLES.filter((puzzle) => gradeOf(puzzle) === props.grade))
const solved = computed(() => puzzles.value.filter((puzzle) => isSolved(progress.kept, puzzle)).length)
</script>

<template>
  <section class="grade" :aria-label="t(`puzzles.grade.${grade}`)">
    <div class="heading row">
      <CharacterArt
        class="rival"
        :character="RIVALS[grade]"
        :expression="solved === puzzles.length ? 'sad' : undefined"
      />
      <div>
        <h2>{{ t(`puzzles.grade.${grade}`) }}</h2>
        <p class="quiet">{{ t('puzzles.solvedOf', { solved, all: puzzles.length }) }}</p>
      </div>
    </div>
    <ol>
      <li v-for="puzzle in puzzles" :key="puzzle.id">
        <PuzzleTile
          :puzzle="puzzle"
          :mark="progress.kept.puzzles[puzzle.id]"
          :is-next="puzzle === next"
          @click="$emit('open', puzzle)"
        />
      </li>
    </ol>
  </section>
</template>

<style scoped>
.grade {
  display: grid;
  align-items: center;
  gap: 0.5rem 1rem;
}

.rival {
  flex: none;
  width: 2.8rem;
  border-radius: 50%;
}

h2 {
  font-size: 1.2rem;
}

p {
  font-size: 0.85rem;
}

ol {
  display: grid;
  gap: 0.25rem;
  grid-template-columns: repeat(auto-fill, minmax(var(--touch), 1fr));
}

[data-shape='wide'] .grade {
  grid-template-columns: 12rem minmax(0, 1fr);
}

[data-shape='wide'] .rival {
  width: 3.6rem;
}

[data-shape='wide'] ol {
  gap: 0.4rem;
  grid-template-columns: repeat(auto-fill, minmax(max(44px, 3rem), 1fr));
}
</style>
