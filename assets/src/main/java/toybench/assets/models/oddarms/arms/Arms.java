package toybench.assets.models.oddarms.arms;

import java.util.List;
import toybench.assets.models.oddarms.Toy;

/** The list of the weapons and the enemies. */
public final class Arms {
  public static final List<Toy> ALL = List.of();

  private Arms() {}
}
