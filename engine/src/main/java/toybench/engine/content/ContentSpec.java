package toybench.engine.content;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.JsonSource;

/**
 * What a game's content consists of.
 *
 * @param builtInFolder the class path folder of the built-in files
 * @param check finds what is wrong beyond each document's own shape and ranges
 */
public record ContentSpec(
    String gameId,
    String builtInFolder,
    List<ContentKind<?>> kinds,
    Function<Content, List<Flaw>> check) {

  /** Lets an editor and its trial runs share the models that either has decoded. */
  private static final Map<ContentSpec, Held> IN_USE = new WeakHashMap<>();

  /** One game's content, with a lock of its own, so that reading it keeps no other game waiting. */
  private static final class Held {
    private WeakReference<@Nullable Content> known = new WeakReference<>(null);

    synchronized Content orElse(Supplier<Content> read) {
      Content content = known.get();
      if (content == null) {
        content = read.get();
        known = new WeakReference<>(content);
      }
      return content;
    }
  }

  public Optional<ContentKind<?>> kindOf(String file) {
    return kinds.stream().filter(kind -> kind.holds(file)).findFirst();
  }

  public Optional<ContentKind<?>> kindWithFormat(String format) {
    return kinds.stream().filter(kind -> kind.type().format().equals(format)).findFirst();
  }

  /** The content that ships with the game. It is read again only once nobody holds it. */
  public Content builtIn() {
    Held held;
    synchronized (IN_USE) {
      held = IN_USE.computeIfAbsent(this, _ -> new Held());
    }
    return held.orElse(this::read);
  }

  private Content read() {
    Content content = new Content(this, new TreeMap<>(), new TreeMap<>());
    for (Map.Entry<String, byte[]> entry : ResourceFolder.read(builtInFolder).entrySet()) {
      String file = entry.getKey();
      content =
          kindOf(file).isPresent()
              ? content.withDocument(file, JsonSource.parse(file, entry.getValue()))
              : content.withAsset(file, new Asset(entry.getValue(), true));
    }
    return content;
  }
}
