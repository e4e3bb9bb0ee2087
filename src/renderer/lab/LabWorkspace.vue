<template>
  <h1>Lab</h1>
</template>
