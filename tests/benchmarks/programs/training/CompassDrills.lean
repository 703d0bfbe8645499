/-! Parade drills on a compass: turns, repeated orders, mirror images and a simplifier. -/

inductive Facing where
  | north | east | south | west
  deriving DecidableEq

inductive Drill where
  | halt
  | wheel
  | seq (a b : Drill)
  | drum (n : Nat) (a : Drill)

def Facing.cw : Facing → Facing
  | north => east
  | east => south
  | south => west
  | west => north

def Facing.glass : Facing → Facing
  | east => west
  | west => east
  | f => f

def Facing.ccw (f : Facing) : Facing := f.cw.cw.cw

def pivot : Nat → Facing → Facing
  | 0, f => f
  | n + 1, f => (pivot n f).cw

def Drill.quarters : Drill → Nat
  | halt => 0
  | wheel => 1
  | seq a b => a.quarters + b.quarters
  | drum n a => n * a.quarters

def Drill.brief : Drill → Drill
  | seq a b => seq a.brief b.brief
  | drum n a => if n % 4 = 0 then halt else drum (n % 4) a.brief
  | d => d

def Drill.recall : Drill → Drill
  | halt => halt
  | wheel => drum 3 wheel
  | seq a b => seq b.recall a.recall
  | drum n a => drum n a.recall

def obey (d : Drill) (f : Facing) : Facing := pivot d.quarters f

inductive Marches : Drill → Facing → Facing → Prop where
  | stand (f) : Marches .halt f f
  | turn (f) : Marches .wheel f f.cw
  | both {a b f g h} : Marches a f g → Marches b g h → Marches (.seq a b) f h
  | over (a f) : Marches (.drum 0 a) f f
  | beat {a n f g h} : Marches (.drum n a) f g → Marches a g h → Marches (.drum (n + 1) a) f h

theorem cw_ccw (f : Facing) : f.cw.ccw = f := by
  cases f <;> rfl

theorem ccw_cw (f : Facing) : f.ccw.cw = f := by
  cases f <;> rfl

theorem cw_inj {f g : Facing} (h : f.cw = g.cw) : f = g := by
  rw [← cw_ccw f, h]
  apply cw_ccw

theorem cw_moves (f : Facing) : f.cw ≠ f := by
  cases f <;> decide

theorem cw_onto (f : Facing) : ∃ g : Facing, g.cw = f := by
  exact ⟨f.ccw, ccw_cw f⟩

theorem glass_glass (f : Facing) : f.glass.glass = f := by
  cases f <;> rfl

theorem glass_cw (f : Facing) : f.cw.glass = f.glass.ccw := by
  cases f <;> rfl

theorem glass_ccw (f : Facing) : f.ccw.glass = f.glass.cw := by
  cases f <;> rfl

theorem pivot_add (m n f) : pivot (m + n) f = pivot n (pivot m f) := by
  induction n with
  | zero => rfl
  | succ n ih => rw [← Nat.add_assoc, pivot, ih, pivot]

theorem pivot_comm (m n f) : pivot m (pivot n f) = pivot n (pivot m f) := by
  simp only [← pivot_add]
  rw [Nat.add_comm]

theorem pivot_cw (n) (f : Facing) : pivot n f.cw = (pivot n f).cw := by
  exact pivot_comm n 1 f

theorem pivot_laps (n f) : pivot (4 * n) f = f := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [Nat.mul_succ, pivot_add, ih]
    cases f <;> rfl

theorem pivot_mod (n f) : pivot (n % 4) f = pivot n f := by
  have := pivot_add (4 * (n / 4)) (n % 4) f
  rw [Nat.div_add_mod, pivot_laps] at this
  exact this.symm

theorem pivot_congr {m n} (f) (h : m % 4 = n % 4) : pivot m f = pivot n f := by
  rw [← pivot_mod m, h, pivot_mod]

theorem pivot_inj {n f g} (h : pivot n f = pivot n g) : f = g := by
  induction n with
  | zero => exact h
  | succ n ih => exact ih (cw_inj h)

theorem pivot_home {n f} : pivot n f = f ↔ n % 4 = 0 := by
  rw [← pivot_mod]
  have h : n % 4 = 0 ∨ n % 4 = 1 ∨ n % 4 = 2 ∨ n % 4 = 3 := by omega
  rcases h with h | h | h | h <;> rw [h] <;> cases f <;> decide

theorem pivot_reaches (f g) : ∃ n, n < 4 ∧ pivot n f = g := by
  cases f <;> cases g <;> decide

theorem pivot_glass (n f) : pivot n (pivot n f).glass = f.glass := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [pivot]
    rw [← pivot_cw, glass_cw, ccw_cw, ih]

theorem obey_seq (a b f) : obey (.seq a b) f = obey b (obey a f) := by
  simp [obey, Drill.quarters, pivot_add]

theorem obey_beat (n a f) : obey (.drum (n + 1) a) f = obey a (obey (.drum n a) f) := by
  simp only [obey, Drill.quarters]
  rw [Nat.succ_mul, pivot_add]

theorem obey_silent (a f) : obey (.drum 0 a) f = f := by
  simp [obey, Drill.quarters, pivot]

theorem obey_comm (a b f) : obey a (obey b f) = obey b (obey a f) := by
  unfold obey
  apply pivot_comm

theorem obey_four (a f) : obey (.drum 4 a) f = f := by
  apply pivot_laps

theorem quarters_brief (d : Drill) : d.brief.quarters % 4 = d.quarters % 4 := by
  induction d with
  | seq a b i j => grind [Drill.brief, Drill.quarters]
  | drum n a ih =>
    rw [Drill.quarters, Nat.mul_mod, ← ih, Drill.brief]
    split
    · simp [Drill.quarters, *]
    · simp [Drill.quarters]
  | _ => rfl

theorem obey_brief (d : Drill) (f) : obey d.brief f = obey d f := by
  apply pivot_congr
  apply quarters_brief

theorem brief_brief (d : Drill) : d.brief.brief = d.brief := by
  induction d <;> grind [Drill.brief]

theorem quarters_recall (d : Drill) : d.recall.quarters = 3 * d.quarters := by
  induction d <;> grind [Drill.recall, Drill.quarters]

theorem obey_recall (d : Drill) (f) : obey d.recall (obey d f) = f := by
  unfold obey
  rw [← pivot_add, pivot_home, quarters_recall]
  omega

theorem recall_obey (d : Drill) (f) : obey d (obey d.recall f) = f := by
  rw [obey_comm, obey_recall]

theorem recall_recall (d : Drill) (f) : obey d.recall.recall f = obey d f := by
  apply pivot_congr
  simp only [quarters_recall]
  omega

theorem obey_onto (d g) : ∃ f, obey d f = g := by
  exact ⟨_, recall_obey d g⟩

theorem home_everywhere {d f} (h : obey d f = f) (g) : obey d g = g := by
  simp_all [obey, pivot_home]

theorem one_trial {a b f} (h : obey a f = obey b f) (g) : obey a g = obey b g := by
  obtain ⟨n, _, rfl⟩ := pivot_reaches f g
  unfold obey at *
  rw [pivot_comm, h, pivot_comm]

theorem no_glass_drill : ¬ ∃ d, ∀ f, obey d f = f.glass := by
  rintro ⟨d, h⟩
  have := home_everywhere (h .north) .east
  simp [h, Facing.glass] at this

theorem drill_between (f g) : ∃ d, obey d f = g := by
  obtain ⟨n, _, rfl⟩ := pivot_reaches f g
  exists .drum n .wheel
  simp [obey, Drill.quarters]

theorem Marches.obeyed {d f g} (h : Marches d f g) : obey d f = g := by
  induction h with
  | stand => rfl
  | turn => rfl
  | _ => simp_all [obey_seq, obey_beat, obey_silent]

theorem marches_total (d f) : ∃ g, Marches d f g := by
  induction d generalizing f with
  | halt => exact ⟨_, .stand f⟩
  | wheel => exact ⟨_, .turn f⟩
  | seq a b i j =>
    obtain ⟨g, hg⟩ := i f
    obtain ⟨h, hh⟩ := j g
    exact ⟨h, .both hg hh⟩
  | drum n a ih =>
    induction n with
    | zero => exact ⟨_, .over a f⟩
    | succ n k =>
      obtain ⟨g, hg⟩ := k
      obtain ⟨h, hh⟩ := ih g
      exact ⟨h, .beat hg hh⟩

theorem marches_iff {d f g} : Marches d f g ↔ obey d f = g := by
  refine ⟨Marches.obeyed, ?_⟩
  rintro rfl
  obtain ⟨g, h⟩ := marches_total d f
  rwa [h.obeyed]

theorem marches_unique {d f g h} (a : Marches d f g) (b : Marches d f h) : g = h := by
  grind [marches_iff]

theorem marches_origin {d f g h} (a : Marches d f h) (b : Marches d g h) : f = g := by
  apply pivot_inj (n := d.quarters)
  exact a.obeyed.trans b.obeyed.symm

theorem marches_back {d f g} (h : Marches d f g) : Marches d.recall g f := by
  rw [marches_iff] at *
  subst h
  apply obey_recall

theorem marches_brief {d : Drill} {f g} : Marches d.brief f g ↔ Marches d f g := by
  simp [marches_iff, obey_brief]

theorem marches_swap {a b f g} (h : Marches (.seq a b) f g) : Marches (.seq b a) f g := by
  rw [marches_iff, obey_seq] at *
  rwa [obey_comm]

theorem marches_cw {d f g} (h : Marches d f g) : Marches d f.cw g.cw := by
  simp_all [marches_iff, obey, pivot_cw]

theorem wheel_moves (f) : ¬ Marches .wheel f f := by
  intro h
  exact cw_moves f h.obeyed
