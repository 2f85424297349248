<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import type { Cause } from '@core/base/cause'
import type { Result } from '@core/base/result'
import type { WrittenKind } from '@core/files/written-file'
import { readChosenFile } from './files'

const props = defineProps<{ kind: WrittenKind }>()
const emit = defineEmits<{ read: [name: string, document: Result<unknown, Cause>] }>()

const { open, onChange } = useFileDialog({
  accept: '.json,.txt,application/json',
  multiple: false,
  reset: true,
})
onChange(async (files) => {
  const file = files?.[0]
  if (file) emit('read', file.name, await readChosenFile(file, props.kind))
})
</script>

<template>
  <button type="button" class="button" @click="open()"><slot /></button>
</template>
