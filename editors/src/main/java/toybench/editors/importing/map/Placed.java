package toybench.editors.importing.map;

import java.util.List;
import java.util.Map;
import toybench.engine.sim.Vec2;

/**
 * One object.
 *
 * @param box what it covers; for a line, its first point
 * @param outline the corners of a polygon or the points of a line
 * @param route where it goes, each point as a step from where it stands
 * @param properties the designer's own, by name
 */
public record Placed(
    int thing,
    Form form,
    Box box,
    List<Vec2> outline,
    List<Vec2> route,
    Turn turn,
    Map<String, String> properties) {

  /** What an object is drawn as. */
  public enum Form {
    POINT,
    /** A rectangle that marks an area. */
    AREA,
    /** A picture of one thing: a tile object, or an LDtk entity. */
    FIGURE,
    POLYGON,
    LINE
  }
}
