package toybench.ui.three;

import java.util.List;
import javafx.geometry.Rectangle2D;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.space.Vec3;

/** Places that a hero is about to pass, which a following camera makes room for. */
public final class Lookahead {
  /** Clear of a HUD along the top and the bottom. */
  private static final Rectangle2D ROOM = new Rectangle2D(0.06, 0.2, 0.88, 0.6);

  private List<Vec3> fromHero = List.of();

  public void set(List<Vec3> places) {
    fromHero = places;
  }

  /** Slides a viewpoint and backs it off no more than it must, and says if there is any to show. */
  public boolean fit(Viewpoint viewpoint, double heroX, double heroZ, double aspect) {
    if (fromHero.isEmpty()) {
      return false;
    }
    List<Vector3dc> places =
        fromHero.stream()
            .<Vector3dc>map(at -> new Vector3d(heroX + at.x(), at.y(), heroZ + at.z()))
            .toList();
    new Framing(places, List.of()).fit(viewpoint, aspect, ROOM);
    return true;
  }
}
