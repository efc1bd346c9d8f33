package toybench.editors.importing.convert;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.editors.importing.map.Remark;
import toybench.editors.importing.map.Remarks;
import toybench.engine.content.Content;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;

/** Takes out what the game's own review refuses, such as a checkpoint under a low ceiling. */
final class Repairs {
  private static final int ROUNDS = 5;

  private final Content content;
  private final Palette palette;
  private final Draft draft;
  private final Remarks remarks;

  Repairs(Content content, Palette palette, Draft draft, Remarks remarks) {
    this.content = content;
    this.palette = palette;
    this.draft = draft;
    this.remarks = remarks;
  }

  TileLevel mend(TileLevel level) {
    TileLevel mended = level;
    for (int round = 0; round < ROUNDS; round++) {
      List<Cell> spots =
          level.format().review(content, mended).stream()
              .filter(Finding::fatal)
              .flatMap(finding -> Stream.ofNullable(finding.spot()))
              .distinct()
              .toList();
      if (spots.isEmpty()) {
        break;
      }
      mended = without(mended, spots);
    }
    return mended;
  }

  private static boolean overhangs(Entity entity, TileLevel level) {
    return !entity.body().within(level.bounds()).equals(entity.body());
  }

  private TileLevel without(TileLevel level, List<Cell> spots) {
    List<Entity> kept = new ArrayList<>(level.entities());
    List<Cell> cleared = new ArrayList<>();
    for (Cell spot : spots) {
      Swatch.OfTile tile = palette.inFront(draft.at(spot));
      Optional<Entity> culprit =
          kept.stream()
              .filter(entity -> entity.place().equals(spot))
              .findFirst()
              .or(() ->
                  tile == null || tile.role().unique() || tile.role() == Swatch.Role.SOLID
                      ? kept.stream()
                          .filter(entity -> entity.body().grown(1).contains(spot))
                          .min(Comparator.comparing(entity -> !overhangs(entity, level)))
                      : Optional.empty());
      if (culprit.isPresent()) {
        kept.remove(culprit.get());
        remarks.add(Remark.Reason.UNPLAYABLE, culprit.get().kind().key(), Ends.spot(spot));
      } else if (tile != null && !tile.role().unique() && tile.role() != Swatch.Role.SOLID) {
        cleared.add(spot);
        remarks.add(Remark.Reason.UNPLAYABLE, tile.id(), Ends.spot(spot));
      }
    }
    return level.withEntities(kept).withTiles(0, cleared, _ -> Grid.EMPTY);
  }
}
