<script setup lang="ts">
import ViewSwitcher from '../components/ViewSwitcher.vue'
import IdentifyView from './IdentifyView.vue'
import TypistView from './TypistView.vue'

const VIEWS = { 'Language or author': IdentifyView, Typist: TypistView }
</script>

<template>
  <ViewSwitcher title="Who wrote this?" :views="VIEWS" />
</template>
