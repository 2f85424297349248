import { config, locales } from 'zod/mini'

// zod/mini says only "Invalid input" until it is given a language. The page never shows zod's words, and loads none.
config(locales.en())
