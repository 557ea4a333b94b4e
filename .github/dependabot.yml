version: 2

updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    # Most bad releases are withdrawn within days.
    cooldown:
      default-days: 7
    groups:
      # By itself, because src/build/patches/ depends on its insides.
      gatsby:
        patterns: [gatsby, gatsby-*]
      packages:
        patterns: ['*']
        exclude-patterns: [gatsby, gatsby-*]
        update-types: [minor, patch]
    # "Pins and traps" in the architecture doc gives the reasons.
    ignore:
      - dependency-name: '@lezer/lr'
      - dependency-name: '@fontsource/noto-naskh-arabic'
      - dependency-name: resend
      - { dependency-name: '@netlify/blobs', update-types: ['version-update:semver-major'] }
      - dependency-name: lighthouse
      - { dependency-name: react, update-types: ['version-update:semver-major'] }
      - { dependency-name: react-dom, update-types: ['version-update:semver-major'] }
      - { dependency-name: '@types/react', update-types: ['version-update:semver-major'] }
      - { dependency-name: '@types/react-dom', update-types: ['version-update:semver-major'] }
      - { dependency-name: typescript, update-types: ['version-update:semver-major'] }
      - { dependency-name: dependency-cruiser, update-types: ['version-update:semver-major'] }
      - { dependency-name: hono, update-types: ['version-update:semver-major'] }
      - { dependency-name: fast-check, update-types: ['version-update:semver-major'] }
      # Its major version is that of the oldest Node that the site supports.
      - { dependency-name: '@types/node', update-types: ['version-update:semver-major'] }

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
    groups:
      actions:
        patterns: ['*']
