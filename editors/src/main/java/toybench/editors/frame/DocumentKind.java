package toybench.editors.frame;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import toybench.engine.json.JsonSource;
import toybench.ui.game.GameFront;

/**
 * A kind of document that an editor opens. It costs nothing until it is loaded.
 *
 * @param id the words name a new one as {@code new.ID} and {@code command.new-ID}
 * @param format as its files give it
 * @param check reads a file with no window, and throws what opening it would
 * @param load gives its subject, for its game's front and the user's pack as it then is
 */
public record DocumentKind(
    String id,
    String format,
    Consumer<JsonSource> check,
    BiFunction<GameFront<?>, EditorHost, FileSubject<?>> load) {}
