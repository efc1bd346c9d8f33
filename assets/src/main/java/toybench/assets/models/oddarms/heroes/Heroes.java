package toybench.assets.models.oddarms.heroes;

import java.util.List;
import toybench.assets.models.oddarms.Toy;

/** The list of the ten heroes. */
public final class Heroes {
  public static final List<Toy> ALL = List.of();

  private Heroes() {}
}
