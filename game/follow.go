package game

import "metalrain/game/internal/session"

// followArmies has the camera close in on armies that can move. It leaves a commanders' arena whole, since tanks are
// bought at its two ends, and so it does the field of an opening screen, which shows all that will fight.
func (w *window) followArmies() {
	status := w.session.Status()
	r := &status.Config.Setup.Rules
	following := r.Mobile() && r.Commander == nil
	w.session.KeepOverview(following || w.camera.ZoomedIn()) // the minimap draws the same overview
	switch {
	case !following:
	case status.Phase == session.Deploying:
		w.camera.Follow(w.scene.Deck()) // after a save, the camera may still be where the last battle left it
	case status.Overview != nil:
		w.camera.Follow(status.Overview.Bounds)
	}
}
