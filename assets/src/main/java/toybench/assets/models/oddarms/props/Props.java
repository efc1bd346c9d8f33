package toybench.assets.models.oddarms.props;

import java.util.List;
import toybench.assets.models.oddarms.Toy;

/** The list of the things on the workbench. */
public final class Props {
  public static final List<Toy> ALL = List.of();

  private Props() {}
}
