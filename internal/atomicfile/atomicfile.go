// Package atomicfile replaces files in one step, so that a killed program or a full disk leaves the old file whole.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
)

// Write gives path this content, and keeps its permissions. If path is a link, the link itself is replaced.
func Write(path string, content []byte) error {
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), "."+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return &os.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)} // not under the draft's name
	}
	if old, err := os.Stat(path); err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	_, err = draft.Write(content)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to report
	}
	return err
}
