package toybench.engine.content;

import toybench.engine.document.DocumentType;

/**
 * Where a game keeps documents of one format.
 *
 * @param location a file such as {@code game.json}, whose tunables have bare keys, or a folder such
 *     as {@code monsters/}, whose tunables' keys start with {@code monsters.ID.}
 */
public record ContentKind<T extends Record>(String location, DocumentType<T> type) {
  static final String EXTENSION = ".json";

  public boolean isFolder() {
    return location.endsWith("/");
  }

  /** The file of the item with an id, in a kind that is a folder. */
  public String file(String id) {
    return location + id + EXTENSION;
  }

  boolean holds(String file) {
    if (!isFolder()) {
      return file.equals(location);
    }
    return file.startsWith(location)
        && file.endsWith(EXTENSION)
        && file.indexOf('/', location.length()) < 0;
  }

  String idOf(String file) {
    return file.substring(location.length(), file.length() - EXTENSION.length());
  }

  String keyPrefix(String file) {
    return isFolder() ? location.replace('/', '.') + idOf(file) : "";
  }
}
