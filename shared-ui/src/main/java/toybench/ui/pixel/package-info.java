/** Pixel art: pictures drawn on the CPU, and a canvas that shows them with no blur. */
package toybench.ui.pixel;
