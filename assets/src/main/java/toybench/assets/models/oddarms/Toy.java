package toybench.assets.models.oddarms;

import java.util.function.Supplier;
import java.util.stream.Stream;
import toybench.assets.models.ModelSource;
import toybench.engine.model.Model;

/**
 * One slot's model in each of the two sets.
 *
 * @param name the slot's kind and id, such as {@code hero-cat}
 */
public record Toy(String name, Supplier<Model> detailed, Supplier<Model> simple) {
  private static final String FOLDER =
      "games/odd-arms/src/main/resources/toybench/games/oddarms/content/models/";

  public Stream<ModelSource> sources() {
    return Stream.of(
        new ModelSource(FOLDER, name, detailed), new ModelSource(FOLDER, name + "-simple", simple));
  }

  @Override
  public String toString() {
    return name;
  }
}
