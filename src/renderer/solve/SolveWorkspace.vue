<template>
  <h1>Solve</h1>
</template>
