// Where the panels go. The player fills the box that it is given, and the size of that box picks the arrangement.
import { css } from 'lit';
import { TWO_COLUMNS } from './panels.ts';

/** For a projector: the larger the screen, the more everything is magnified. */
const magnification = [
  [900, 560, 1.2],
  [1000, 700, 1.4],
  [1240, 700, 1.5],
  [1500, 840, 1.8],
  [1800, 1000, 2.2],
  [2400, 1300, 3],
].map(
  ([width = 0, height = 0, zoom = 1]) => css`
    @media (width >= ${width}px) and (height >= ${height}px) {
      :host([presenting]) .stage {
        zoom: ${zoom};
      }
    }
  `,
);

const arrangement = css`
  :host {
    display: block;
    height: 40rem;
  }
  .stage {
    height: 100%;
    outline: none;
    container: player / size;
  }
  .player {
    --code-size: 13.5px;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    height: 100%;
    padding: var(--gap);
    background: var(--backdrop);
    isolation: isolate;
  }
  .body,
  .column,
  .results,
  .machine {
    display: flex;
    flex: 1 1 0;
    gap: var(--gap);
    min-width: 0;
    min-height: 0;
  }
  .body {
    position: relative;
  }
  .column,
  .machine {
    flex-direction: column;
  }
  .column:not(:has(> *)) {
    display: none;
  }
  .code {
    flex: 13 1 0;
  }
  .results {
    flex-grow: 7;
    & > * {
      flex: 1 1 0;
    }
  }
  .machine {
    flex-grow: 9;
  }
  .drawer {
    flex: 11 1 0;
  }
  .enlarged {
    & :is(.code, .results, .machine) {
      display: none;
    }
    & .column {
      display: contents;
    }
  }
  /* A run that takes long must not leave an old picture looking current. */
  [aria-busy='true'] {
    opacity: 0.4;
    transition: opacity 0.2s 0.6s;
  }
  @container player (width < 1000px) or (height < 540px) {
    .player {
      --code-size: 12px;
    }
  }
  @container player (width < 700px) or (height < 540px) {
    .player {
      --gap: 5px;
      --radius: 8px;
    }
  }
  /* There is no room for both, so an open view takes the place of the stack and the queues. */
  @container player (width < ${TWO_COLUMNS}px) or (height < 500px) {
    .machine:has(+ .drawer) {
      display: none;
    }
  }
  :host([compact]) {
    & .player {
      --code-size: 12px;
      --gap: 5px;
      --radius: 8px;
    }
    & .code {
      flex: 1 1 0;
    }
    & .results {
      flex: 0 1 120px;
      &:only-child {
        flex-grow: 1;
      }
    }
  }
  @container player (width < ${TWO_COLUMNS}px) {
    .body {
      flex-direction: column;
    }
    .column {
      display: contents;
    }
    .code {
      flex-grow: 10;
      &:has(> .notice) {
        flex-basis: 70px;
      }
    }
    .machine {
      flex-grow: 13;
    }
    .drawer {
      flex-grow: 15;
    }
    .results {
      flex-grow: 5;
      order: 1;
    }
    :host([compact]) {
      & :is(.machine, .drawer) {
        flex: 0.001 1 218px;
      }
      & .code {
        min-height: 90px;
      }
      & .results {
        flex: 0.001 1 100px;
      }
    }
  }
  :host([presenting]) {
    position: fixed !important;
    inset: 0;
    z-index: 2147483647;
    height: auto !important;
    & .player {
      --code-size: 14px;
    }
  }
`;

export const layoutStyles = [arrangement, ...magnification];
