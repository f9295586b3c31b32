package rules

// SceneLocation is where and when a group's scene takes place. A scene ends when it changes.
type SceneLocation struct {
	Day int
	// Location is zero in the Fog, which is one scene wherever it moves the group.
	Location Location
	InFog    bool
	// InFogFight is set in the Fog fight of Classic mode, which all groups share. A Fight belongs to one group.
	InFogFight bool
}

// LocateGroup returns the SceneLocation of group id, which must be in GroupIDs.
func (v View) LocateGroup(id GroupID) SceneLocation {
	c := v.campaign
	g := c.findGroup(id)
	if g.Fog != nil {
		isFighting := !c.IsLiving() && g.Fog.Step == Destroys && c.findWaitReason(g) <= waitingForFog
		return SceneLocation{Day: c.Day, InFog: true, InFogFight: isFighting}
	}
	location := g.Location
	location.LostClock = min(location.LostClock, 1) // a lost group stays in one scene as its clock falls
	return SceneLocation{Day: c.Day, Location: location}
}
