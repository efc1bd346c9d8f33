package toybench.editors.importing.map;

import java.util.List;
import toybench.engine.tiles.Area;

/**
 * One map, as it was read.
 *
 * @param frame the tiles that the level is made of; it may start anywhere
 * @param layers back to front
 * @param remarks what the reader passed over or changed
 */
public record ForeignMap(String name, Area frame, List<Layer> layers, List<Remark> remarks) {}
