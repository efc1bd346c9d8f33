package toybench.assets.sprites.figures;

import toybench.ui.pixel.Raster;

/** A part that is drawn pixel by pixel, and the colour of its outline, which may be clear. */
record Grid(Raster picture, int outline) {
  Grid mirrored() {
    Raster mirrored = new Raster(picture.width(), picture.height());
    mirrored.draw(picture, 0, 0, true);
    return new Grid(mirrored, outline);
  }
}
