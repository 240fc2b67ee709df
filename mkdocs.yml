site_name: clixdraw
site_description: Rulings for miniatures games, with the pictures that explain them
strict: true
# `make pages` puts the editor above it.
site_dir: site/manual
# So that the site can also be read straight from its folder.
use_directory_urls: false
exclude_docs: |
  *.py
  __pycache__/
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: readthedocs
  highlightjs: false  # it would be loaded from another site
  navigation_depth: 3
extra_css: [site.css]
plugins: [search, clixdraw]
hooks: [docs/site_hooks.py]

nav:
  - Contents: README.md
  - Learning:
      - first-picture.md
      - first-board.md
      - crib.md
      - big-figures.md
      - A worked article: strategy.md
  - Getting something done:
      - editor.md
      - forums.md
      - articles.md
      - ci.md
      - hosting.md
      - styles.md
      - upgrading.md
  - HeroClix:
      - Maps and figures: heroclix.md
      - Questions: heroclix-questions.md
      - Powers: powers.md
      - Cards: cards.md
      - threat.md
      - turns.md
      - Rules: heroclix-rules.md
      - bystanders.md
      - bystanders-rules.md
  - Heroscape:
      - Battlefields and figures: heroscape.md
      - Questions: heroscape-questions.md
      - Rules: heroscape-rules.md
  - Warcrow Adventures:
      - Maps, figures and questions: warcrow.md
      - Rules: warcrow-rules.md
  - Mage Knight:
      - The table and figures: mageknight.md
      - Questions: mageknight-questions.md
      - Rules: mageknight-rules.md
  - Looking things up:
      - not-judged.md
      - glossary.md
      - board-file.md
      - rulings.md
      - gallery.md
      - commands.md
      - python.md
      - limits.md
      - performance.md
      - architecture.md
