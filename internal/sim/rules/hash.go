package rules

// Stream keeps the uses of the hash apart, so that no two share a number.
type Stream int64

// The uses of the hash.
const (
	ShuffleStream Stream = iota + 1
	RadarStream
	ReloadStream
	TargetStream
	TickTerm
	TankTerm
	BulletTerm
	MotionTerm
	EnergyTerm
	PartingStream
	AbilityTerm
	BuffTerm
	FallenTerm
	ParkingStream
	PointTerm
	GroundTerm
	ArrivalTerm
	RallyTerm
	OrderTerm
	BoostTerm
	WoundTerm
	SummonsTerm
	LeaseTerm
)

// Hash is the one source of randomness and of the checksum.
func Hash(values ...int64) uint64 {
	var h uint64
	for _, v := range values {
		h += uint64(v) + 0x9E3779B97F4A7C15
		h = (h ^ h>>30) * 0xBF58476D1CE4E5B9
		h = (h ^ h>>27) * 0x94D049BB133111EB
		h ^= h >> 31
	}
	return h
}

// FirstCountdowns returns how long a new tank waits for its radar and its gun.
// They differ from tank to tank, which spreads an army's work over the ticks.
func (r *Rules) FirstCountdowns(id ID, kind *Kind) (radar, reload Tick) {
	radar = Tick(Hash(r.Seed, int64(RadarStream), int64(id)) % uint64(kind.RadarTicks))
	reload = Tick(Hash(r.Seed, int64(ReloadStream), int64(id)) % uint64(kind.ReloadTicks))
	return radar, reload
}

// Choose returns which of the reachable enemies, those that it prefers first, a tank takes as its target.
func (r *Rules) Choose(id ID, now Tick, reachable int) int {
	return int(Hash(r.Seed, int64(TargetStream), int64(id), int64(now)) % uint64(reachable))
}
