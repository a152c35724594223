/** The server puts this before the script, so each build has a worker of its own. */
declare const BUILD: {
  id: string;
  shell: string;
  files: string[];
  /** Empty, or like `/noughts`. */
  base: string;
  /** How the app's routes begin, after the base. */
  pages: string[];
};
