package toybench.editors.document;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import toybench.engine.document.Document;
import toybench.engine.document.DocumentType;
import toybench.engine.json.JsonSource;

/** The least document that an editor could have. */
public record Note(String text) {
  static final DocumentType<Note> TYPE = new DocumentType<>("toybench/note", 1, Note.class);

  static final Codec<Note> CODEC =
      new Codec<>() {
        @Override
        public Note read(JsonSource source) {
          return TYPE.read(source).value();
        }

        @Override
        public Document<?> write(Note state) {
          return TYPE.of(state);
        }
      };

  static Note in(Path file) {
    return Draft.open(CODEC, file).state();
  }

  /** A draft of a file, with its text changed and not saved. */
  static Draft<Note> edited(Path file, String text) {
    Draft<Note> draft = Draft.open(CODEC, file);
    draft.history().commit("type", new Note(text));
    return draft;
  }

  String json() {
    return new String(TYPE.of(this).toBytes(), StandardCharsets.UTF_8);
  }

  Path writtenTo(Path file) throws IOException {
    return Files.writeString(file, json());
  }
}
