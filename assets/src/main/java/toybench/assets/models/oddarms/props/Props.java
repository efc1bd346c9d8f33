package toybench.assets.models.oddarms.props;

import java.util.List;
import java.util.function.Supplier;
import toybench.assets.models.oddarms.Toy;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.engine.model.kit.ModelBuilder;

/** The list of the things on the workbench. */
public final class Props {
  public static final List<Toy> ALL =
      List.of(
          toy("prop-bench", Bench::detailed, Bench::simple),
          toy("prop-frame", Frame::detailed, Frame::simple),
          varnished("prop-corner-plate", Frame::plate, Frame::simplePlate),
          varnished("prop-lamp", Lamp::detailed, Lamp::simple),
          varnished("prop-train", Train::detailed, Train::simple),
          varnished("prop-spool", Spools::group, Spools::simpleGroup),
          varnished("prop-spool-pair", Spools::pair, Spools::simplePair),
          varnished("prop-box", Casket.GREEN::detailed, Casket.GREEN::simple),
          varnished("prop-box-red", Casket.RED::detailed, Casket.RED::simple),
          varnished("prop-tool-roll", ToolRoll::detailed, ToolRoll::simple),
          varnished("prop-dish", Dish::detailed, Dish::simple),
          varnished("prop-paints", PaintPots::detailed, PaintPots::simple),
          varnished("prop-spares", Oddments::spares, Oddments::simpleSpares),
          varnished("prop-pencil", Oddments::pencil, Oddments::simplePencil),
          varnished("prop-scissors", Oddments::scissors, Oddments::simpleScissors),
          varnished("prop-ruler", Oddments::ruler, Oddments::simpleRuler),
          varnished("prop-buttons", Oddments::buttons, Oddments::simpleButtons));

  private Props() {}

  private static Toy varnished(
      String name, Supplier<ModelBuilder> detailed, Supplier<ModelBuilder> simple) {
    return toy(name, () -> Varnish.over(detailed.get()), simple);
  }

  /** The game sizes and centres a model by its box, so both sets must have the same one. */
  private static Toy toy(String name, Supplier<Model> detailed, Supplier<ModelBuilder> simple) {
    return new Toy(
        name,
        detailed,
        () -> Refit.filling(simple.get().build(), new Pose(detailed.get()).bounds()));
  }
}
