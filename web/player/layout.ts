// Where the panels go. The player fills the box that it is given, and the size of that box picks the arrangement.
import { css } from 'lit';

export const layoutStyles = css`
  :host {
    display: block;
    height: 40rem;
    container-type: size;
  }
  .player {
    display: grid;
    grid-template:
      'code machine' minmax(0, 13fr)
      'results machine' minmax(0, 7fr)
      'transport transport' auto / minmax(0, 1fr) minmax(0, 1fr);
    gap: var(--gap);
    height: 100%;
    padding: var(--gap);
    background: var(--backdrop);
  }
  .code {
    grid-area: code;
  }
  .drawer {
    z-index: 1;
    grid-area: 2 / 2;
  }
  .enlarged .drawer {
    grid-area: 1 / 1 / -2 / -1;
  }
  .transport {
    grid-area: transport;
  }
  .results {
    display: grid;
    grid-area: results;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--gap);
  }
  .machine {
    display: grid;
    grid-area: machine;
    grid-template:
      'stack loop' minmax(272px, 1fr)
      'lanes lanes' minmax(0, auto) / minmax(0, 1fr) 328px;
    gap: var(--gap);
  }
  .stack {
    grid-area: stack;
  }
  .loop {
    grid-area: loop;
  }
  .lanes {
    grid-area: lanes;
  }
  /* A run that takes long must not leave an old picture looking current. */
  [aria-busy='true'] {
    opacity: 0.4;
    transition: opacity 0.2s 0.6s;
  }
  @container (width < 1000px) or (height < 540px) {
    .machine {
      grid-template:
        'loop loop' auto
        'stack lanes' minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    }
  }
  @container (width < 700px) or (height < 540px) {
    .player {
      --gap: 5px;
      --radius: 8px;
    }
  }
  @container (width < 700px) {
    .player {
      grid-template:
        'code' minmax(0, 11fr)
        'machine' minmax(0, 12fr)
        'results' minmax(0, 5.5fr)
        'transport' auto / minmax(0, 1fr);
      &:has(.notice) {
        grid-template-rows: minmax(0, 15fr) minmax(0, 9fr) minmax(0, 4.5fr) auto;
      }
    }
  }
`;
