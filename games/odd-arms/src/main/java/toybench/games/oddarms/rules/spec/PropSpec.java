package toybench.games.oddarms.rules.spec;

import java.util.List;
import toybench.engine.content.ContentKind;
import toybench.engine.content.StandsIn;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/** A piece of scenery, and where its copies stand. Nothing collides with it. */
public record PropSpec(Look look, List<Place> places) implements StandsIn {

  public static final ContentKind<PropSpec> KIND =
      new ContentKind<>("props/", new DocumentType<>("toybench/odd-arms/prop", 1, PropSpec.class));

  /** Where the middle of a copy's underside is. */
  public record Place(
      @Range(min = -200, max = 200, unit = "units", help = "To the right") double x,
      @Range(min = -200, max = 200, unit = "units", help = "Above the mat") double y,
      @Range(min = -200, max = 200, unit = "units", help = "Toward the camera") double z,
      @Range(min = -360, max = 360, unit = "degrees", help = "Turn about the upright") double turn,
      @Range(min = 0.05, max = 20, unit = "×", help = "Factor on its size") double scale) {}
}
