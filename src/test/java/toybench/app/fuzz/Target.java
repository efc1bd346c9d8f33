package toybench.app.fuzz;

import java.io.IOException;

/** Each reader of what users bring. */
enum Target {
  CONTENT(GameFiles::content),
  NUMBERS(GameFiles::numbers),
  SAVES(GameFiles::save),
  BOARDS(GameFiles::board),
  PRESETS(GameFiles::presets),
  REPLAYS(GameFiles::replay),
  LINKS(GameFiles::link),
  LEVEL_COPIES(EditorFiles::levelCopy),
  TABLE_COPIES(EditorFiles::tablesCopy),
  PASTES(EditorFiles::paste),
  GLB(attempt -> ForeignFiles.model(attempt, Samples.MODELS)),
  PUBLIC_GLB(attempt -> ForeignFiles.model(attempt, Samples.PUBLIC_MODELS)),
  TILED(ForeignFiles::tiled),
  LDTK(ForeignFiles::ldtk),
  ZIPS(ForeignFiles::zip),
  EXTREMES(Extremes::accepts);

  /** Makes a damaged input, reads it, and uses whatever it accepts. */
  @FunctionalInterface
  interface Reader {
    /** Whether the input was taken. A refusal may also be a {@code BadInputException}. */
    boolean accepts(Attempt attempt) throws IOException;
  }

  final Reader reader;

  Target(Reader reader) {
    this.reader = reader;
  }
}
