/**
 * What the pointer and the keys do to a 3D level: picking, snapping, handles and gestures. It needs
 * no window, and changes a level only through its history.
 */
package toybench.editors.scene.edit;
