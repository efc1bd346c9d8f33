package toybench.engine.content;

import java.util.Locale;
import toybench.engine.document.DocumentType;

/**
 * Where a game keeps documents of one format.
 *
 * @param location a file such as {@code game.json}, whose tunables have bare keys, or a folder such
 *     as {@code monsters/}, whose tunables' keys start with {@code monsters.ID.}
 */
public record ContentKind<T extends Record>(String location, DocumentType<T> type) {
  static final String EXTENSION = ".json";

  /** Whether a file's name says that it is a document, of whatever kind. */
  public static boolean isDocument(String file) {
    return file.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }

  /** The id of the item in a file that may lie anywhere: its name, less the extension. */
  public static String idFor(String fileName) {
    return isDocument(fileName)
        ? fileName.substring(0, fileName.length() - EXTENSION.length())
        : fileName;
  }

  public boolean isFolder() {
    return location.endsWith("/");
  }

  /** The file of the item with an id, in a kind that is a folder. */
  public String file(String id) {
    return location + id + EXTENSION;
  }

  /** Whether a file of some name within the game's folder is of this kind. */
  public boolean holds(String file) {
    if (!isFolder()) {
      return file.equals(location);
    }
    return file.startsWith(location)
        && file.endsWith(EXTENSION)
        && file.indexOf('/', location.length()) < 0;
  }

  public String idOf(String file) {
    return file.substring(location.length(), file.length() - EXTENSION.length());
  }

  String keyPrefix(String file) {
    return isFolder() ? location.replace('/', '.') + idOf(file) : "";
  }
}
