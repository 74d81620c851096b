<script setup>
import { ref } from 'vue';

const game = ref();
const isShown = ref(true);
const wrap = ref(true);
const log = ref([]);
const options = {
  food: {
    at: [
      { x: 4, y: 6 },
      { x: 0, y: 0 },
    ],
  },
};
</script>

<template>
  <label><input v-model="isShown" type="checkbox" />Show</label>
  <label><input v-model="wrap" type="checkbox" />Wrap</label>
  <button @click="game.restart()">Restart</button>
  <output>{{ log.join(', ') }}</output>
  <snake-game
    v-if="isShown"
    ref="game"
    style="width: 400px"
    step-on-input
    :wrap="wrap"
    :options="options"
    @eat="log.push($event.detail.food.kind)"
    @statuschange="log.push($event.detail)"
    @gameover="log.push(`score ${$event.detail.score}`)"
  />
</template>
