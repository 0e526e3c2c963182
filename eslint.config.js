import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { edafo } from './scripts/lint/plugin.js';

export default defineConfig(
  globalIgnores(['dist', 'data', 'reports', '.cache']),
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    plugins: { edafo },
    rules: {
      'edafo/import-directions': 'error',
      'edafo/import-circles': 'error',
      eqeqeq: 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.strict],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'react-hooks': reactHooks },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      'react-hooks/exhaustive-deps': 'error',
      'react-hooks/rules-of-hooks': 'error',
    },
  },
  {
    // A column builder's type is Drizzle's to infer: writing it out would lose the column's type.
    files: ['src/server/platform/db/schema/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  {
    // A form's input is compared with its call by its inferred type, which shows every key.
    files: ['widgets/**/{values,*-values,payload}.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  {
    files: ['widgets/**', 'src/{parts,runtime,ui}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['localStorage', 'sessionStorage', 'indexedDB', 'location', 'history'].map((name) => ({
          name,
          message: 'Widgets get storage from their connection and navigate by intents.',
        })),
      ],
    },
  },
  {
    files: ['{src,widgets,host}/**/*.{ts,tsx}'],
    ignores: ['src/server/**', 'src/client/partner/**'],
    rules: { 'edafo/no-newer-features': 'error' },
  },
  {
    // Any browser must be able to parse these.
    files: ['host/public/{browser-check,too-old}.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
    rules: { 'no-unused-vars': ['error', { caughtErrors: 'none' }] },
  },
  { files: ['tests/elements/**'], languageOptions: { globals: globals.mocha } },
);
