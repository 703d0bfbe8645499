/-! A table of exclusive locks with waiting clients, ordered acquisition and deadlock freedom. -/

@[ext] structure Table where
  owner : Nat → Option Nat
  wants : Nat → Option Nat

def idle : Table := ⟨fun _ => none, fun _ => none⟩

def assign (f : Nat → Option Nat) (k : Nat) (v : Option Nat) (x : Nat) : Option Nat :=
  if x = k then v else f x

def request (t : Table) (c r : Nat) : Table := { t with wants := assign t.wants c (some r) }

def grant (t : Table) (c r : Nat) : Table := ⟨assign t.owner r (some c), assign t.wants c none⟩

def release (t : Table) (r : Nat) : Table := { t with owner := assign t.owner r none }

def abort (t : Table) (c : Nat) : Table :=
  ⟨fun r => if t.owner r = some c then none else t.owner r, assign t.wants c none⟩

def Holds (t : Table) (c r : Nat) : Prop := t.owner r = some c

def Blocked (t : Table) (c d : Nat) : Prop := ∃ r, t.wants c = some r ∧ Holds t d r

def Ordered (t : Table) : Prop := ∀ c r w, Holds t c r → t.wants c = some w → r < w

def Quiet (t : Table) : Prop := ∀ c, t.wants c = none

inductive Waits (t : Table) : Nat → Nat → Prop where
  | direct {c d} : Blocked t c d → Waits t c d
  | via {c d e} : Blocked t c d → Waits t d e → Waits t c e

inductive Move : Table → Table → Prop where
  | ask {t} (c r) : (∀ x, Holds t c x → x < r) → Move t (request t c r)
  | take {t} (c r) : t.owner r = none → Move t (grant t c r)
  | drop {t} (r) : Move t (release t r)
  | quit {t} (c) : Move t (abort t c)

inductive Legal : Table → Prop where
  | init : Legal idle
  | move {t u} : Legal t → Move t u → Legal u

variable {t u : Table} {c d e r w : Nat}

theorem assign_assign (f : Nat → Option Nat) (k : Nat) (a b : Option Nat) :
    assign (assign f k a) k b = assign f k b := by
  funext x
  grind [assign]

theorem assign_swap (f : Nat → Option Nat) (a b : Option Nat) (h : r ≠ w) :
    assign (assign f r a) w b = assign (assign f w b) r a := by
  funext x
  unfold assign
  grind

theorem assign_noop {f : Nat → Option Nat} {v : Option Nat} : assign f r v = f ↔ f r = v := by
  constructor
  · intro h
    have := congrFun h r
    simpa [assign] using this.symm
  · rintro rfl
    funext x
    grind [assign]

theorem exclusive (h : Holds t c r) (g : Holds t d r) : c = d := by
  simp_all [Holds]

theorem holds_request : Holds (request t d w) c r ↔ Holds t c r := by
  simp [Holds, request]

theorem holds_grant : Holds (grant t d w) c r ↔ (r = w ∧ c = d) ∨ (r ≠ w ∧ Holds t c r) := by
  simp only [Holds, grant, assign]
  grind

theorem holds_release : Holds (release t w) c r ↔ r ≠ w ∧ Holds t c r := by
  simp [Holds, release, assign]

theorem holds_abort : Holds (abort t d) c r ↔ c ≠ d ∧ Holds t c r := by
  simp only [Holds, abort]
  split <;> grind

theorem release_release : release (release t r) r = release t r := by
  simp [release, assign_assign]

theorem release_comm : release (release t r) w = release (release t w) r := by
  by_cases h : r = w
  · rw [h]
  · simp [release, assign_swap _ _ _ h]

theorem release_free (h : t.owner r = none) : release t r = t := by
  apply Table.ext
  · exact assign_noop.mpr h
  · rfl

theorem grant_request : grant (request t c w) c r = grant t c r := by
  simp [grant, request, assign_assign]

theorem release_grant (h : t.owner r = none) (q : Quiet t) : release (grant t c r) r = t := by
  ext1
  · simpa [release, grant, assign_assign, assign_noop] using h
  · simpa [release, grant, assign_noop] using q c

theorem abort_abort : abort (abort t c) c = abort t c := by
  ext1
  · funext x
    simp only [abort]
    grind
  · simp [abort, assign_assign]

theorem abort_frees (h : Holds t c r) : (abort t c).owner r = none := by
  simp_all [abort, Holds]

theorem quiet_idle : Quiet idle := by
  simp [Quiet, idle]

theorem quiet_grant (h : Quiet t) : Quiet (grant t c r) := by
  intro d
  simp [grant, assign, h d]

theorem request_not_quiet : ¬ Quiet (request t c r) := by
  intro h
  specialize h c
  simp [request, assign] at h

theorem quiet_not_blocked (h : Quiet t) : ¬ Blocked t c d := by
  rintro ⟨r, hw, _⟩
  simp [h c] at hw

theorem one_blocker (h : Blocked t c d) (g : Blocked t c e) : d = e := by
  obtain ⟨r, hr, hd⟩ := h
  obtain ⟨w, hw, he⟩ := g
  obtain rfl : r = w := by grind
  exact exclusive hd he

theorem blocked_request (h : Holds t d r) : Blocked (request t c r) c d := by
  refine ⟨r, ?_, h⟩
  simp [request, assign]

theorem grant_unblocks : ¬ Blocked (grant t c r) c d := by
  simp [Blocked, grant, assign]

theorem blocked_of_release (h : Blocked (release t r) c d) : Blocked t c d := by
  obtain ⟨w, hw, hd⟩ := h
  rw [holds_release] at hd
  exact ⟨w, hw, hd.2⟩

theorem blocked_of_abort (h : Blocked (abort t e) c d) : Blocked t c d := by
  obtain ⟨w, hw, hd⟩ := h
  refine ⟨w, ?_, (holds_abort.mp hd).2⟩
  simp only [abort, assign] at hw
  grind

theorem aborted_blocks_none : ¬ Blocked (abort t d) c d := by
  simp [Blocked, holds_abort]

theorem waits_first (h : Waits t c d) : ∃ e, Blocked t c e := by
  cases h with
  | direct b => exact ⟨_, b⟩
  | via b _ => exact ⟨_, b⟩

theorem waits_last (h : Waits t c d) : ∃ e, Blocked t e d := by
  induction h with
  | direct b => exact ⟨_, b⟩
  | via _ _ ih => exact ih

theorem waits_join (h : Waits t c d) (g : Waits t d e) : Waits t c e := by
  induction h with
  | direct b => exact .via b g
  | via b _ ih => exact .via b (ih g)

theorem waits_weaken (f : ∀ c d, Blocked t c d → Blocked u c d) (h : Waits t c d) :
    Waits u c d := by
  induction h with
  | direct b => exact .direct (f _ _ b)
  | via b _ ih => exact .via (f _ _ b) ih

theorem waits_of_release (h : Waits (release t r) c d) : Waits t c d := by
  refine waits_weaken ?_ h
  intro a b hab
  exact blocked_of_release hab

theorem abort_breaks_cycle : ¬ Waits (abort t c) c c := by
  intro h
  obtain ⟨e, he⟩ := waits_last h
  exact aborted_blocks_none he

theorem quiet_not_waits (h : Quiet t) : ¬ Waits t c d := by
  intro g
  obtain ⟨e, he⟩ := waits_first g
  exact quiet_not_blocked h he

theorem ordered_of_quiet (h : Quiet t) : Ordered t := by
  simp_all [Ordered, Quiet]

theorem ordered_request (h : Ordered t) (g : ∀ x, Holds t c x → x < r) :
    Ordered (request t c r) := by
  intro d x w hd hw
  rw [holds_request] at hd
  simp only [request, assign] at hw
  split at hw
  · grind
  · exact h d x w hd hw

theorem ordered_grant (h : Ordered t) : Ordered (grant t c r) := by
  intro d x w hd hw
  rw [holds_grant] at hd
  simp [grant, assign] at hw
  grind [Ordered]

theorem ordered_release (h : Ordered t) : Ordered (release t r) := by
  intro d x w hd hw
  exact h d x w (holds_release.mp hd).2 hw

theorem ordered_abort (h : Ordered t) : Ordered (abort t c) := by
  intro d x w hd hw
  obtain ⟨ne, hd⟩ := holds_abort.mp hd
  apply h d x w hd
  simpa [abort, assign, ne] using hw

theorem ordered_move (h : Ordered t) (m : Move t u) : Ordered u := by
  cases m with
  | ask c r g => exact ordered_request h g
  | take c r _ => exact ordered_grant h
  | drop r => exact ordered_release h
  | quit c => exact ordered_abort h

theorem legal_ordered (h : Legal t) : Ordered t := by
  induction h with
  | init => exact ordered_of_quiet quiet_idle
  | move _ m ih => exact ordered_move ih m

theorem no_self_block (h : Ordered t) : ¬ Blocked t c c := by
  rintro ⟨r, hw, hc⟩
  have := h c r r hc hw
  omega

theorem waits_climbs (o : Ordered t) (h : Waits t c d) :
    ∃ r w, t.wants c = some r ∧ Holds t d w ∧ r ≤ w := by
  induction h with
  | direct b =>
    obtain ⟨r, hr, hd⟩ := b
    exact ⟨r, r, hr, hd, Nat.le_refl r⟩
  | via b _ ih =>
    obtain ⟨r, hr, hd⟩ := b
    obtain ⟨x, w, hx, hw, le⟩ := ih
    refine ⟨r, w, hr, hw, ?_⟩
    have := o _ r x hd hx
    omega

theorem no_cycle (o : Ordered t) : ¬ Waits t c c := by
  intro h
  obtain ⟨r, w, hr, hw, le⟩ := waits_climbs o h
  have := o c w r hw hr
  omega

theorem no_deadlock (h : Legal t) (g : Waits t c d) : ¬ Waits t d c := by
  intro k
  apply no_cycle (legal_ordered h)
  exact waits_join g k

theorem no_stealing (m : Move t u) (h : Holds t c r) (g : Holds u d r) : c = d := by
  cases m <;> grind [holds_request, holds_grant, holds_release, holds_abort, Holds]

theorem any_lock_obtainable (c r : Nat) : ∃ t, Legal t ∧ Holds t c r := by
  refine ⟨grant idle c r, ?_, ?_⟩
  · exact Legal.init.move (.take c r rfl)
  · simp [holds_grant]
