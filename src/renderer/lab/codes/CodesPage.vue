<script setup lang="ts">
import ViewSwitcher from '../components/ViewSwitcher.vue'
import ArithmeticView from './ArithmeticView.vue'
import BernoulliView from './BernoulliView.vue'
import SurpriseView from './SurpriseView.vue'

const VIEWS = {
  Surprise: SurpriseView,
  'Arithmetic coding': ArithmeticView,
  'Two-part codes': BernoulliView
}
</script>

<template>
  <ViewSwitcher title="Code lengths" :views="VIEWS" />
</template>
