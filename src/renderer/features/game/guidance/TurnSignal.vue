<template>
  <div class="turn-signal" />
</template>

<style scoped>
/* An iPhone in silent mode neither chimes nor buzzes. Light that comes and goes is seen from the corner of an eye. */
.turn-signal {
  position: fixed;
  z-index: 30;
  border: 0.3rem solid var(--brass);
  box-shadow: inset 0 0 0.9rem 0.1rem var(--brass);
  opacity: 0.4;
  animation: turn-signal 1.1s ease-in-out 4;
  inset: 0;
  pointer-events: none;
}

@keyframes turn-signal {
  50% {
    opacity: 1;
  }
}
</style>
