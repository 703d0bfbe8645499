/-! Logic exercises: necessity and possibility over an accessibility relation. -/

variable {W : Type}

def Box (R : W → W → Prop) (P : W → Prop) (w : W) : Prop := ∀ v, R w v → P v

def Dia (R : W → W → Prop) (P : W → Prop) (w : W) : Prop := ∃ v, R w v ∧ P v

def Serial (R : W → W → Prop) : Prop := ∀ w, ∃ v, R w v

def Euclidean (R : W → W → Prop) : Prop := ∀ u v w, R u v → R u w → R v w

def Chains (R : W → W → Prop) : Prop := ∀ u v w, R u v → R v w → R u w

def BoxN (R : W → W → Prop) (P : W → Prop) : Nat → W → Prop
  | 0 => P
  | n + 1 => Box R (BoxN R P n)

theorem box_mp (R : W → W → Prop) (P Q : W → Prop) (w : W)
    (h : Box R (fun v => P v → Q v) w) (hp : Box R P w) : Box R Q w := by
  intro v hv
  exact h v hv (hp v hv)

theorem dia_or (R : W → W → Prop) (P Q : W → Prop) (w : W) :
    Dia R (fun v => P v ∨ Q v) w ↔ Dia R P w ∨ Dia R Q w := by
  constructor
  · rintro ⟨v, hv, h | h⟩
    · exact .inl ⟨v, hv, h⟩
    · exact .inr ⟨v, hv, h⟩
  · rintro (⟨v, hv, h⟩ | ⟨v, hv, h⟩)
    · exact ⟨v, hv, .inl h⟩
    · exact ⟨v, hv, .inr h⟩

theorem not_box_iff (R : W → W → Prop) (P : W → Prop) (w : W) :
    ¬ Box R P w ↔ Dia R (fun v => ¬ P v) w := by
  simp [Box, Dia]

theorem serial_iff (R : W → W → Prop) : Serial R ↔ ∀ P w, Box R P w → Dia R P w := by
  constructor
  · intro hs P w h
    obtain ⟨v, hv⟩ := hs w
    exact ⟨v, hv, h v hv⟩
  · intro h w
    obtain ⟨v, hv, _⟩ := h (fun _ => True) w (fun _ _ => trivial)
    exact ⟨v, hv⟩

theorem chains_of_refl_euclidean (R : W → W → Prop) (hr : ∀ w, R w w) (he : Euclidean R) :
    Chains R := by
  intro u v w huv hvw
  exact he v u w (he u v u huv (hr u)) hvw

theorem box_of_dia_box (R : W → W → Prop) (he : Euclidean R) (P : W → Prop) (w : W)
    (h : Dia R (Box R P) w) : Box R P w := by
  obtain ⟨u, hu, hp⟩ := h
  intro v hv
  exact hp v (he w u v hu hv)

theorem boxN_mono (R : W → W → Prop) (P Q : W → Prop) (hpq : ∀ w, P w → Q w) (n : Nat) (w : W)
    (h : BoxN R P n w) : BoxN R Q n w := by
  induction n generalizing w with
  | zero => exact hpq w h
  | succ n ih => exact fun v hv => ih v (h v hv)

theorem boxN_of_box (R : W → W → Prop) (ht : Chains R) (P : W → Prop) (n : Nat) (w : W)
    (h : Box R P w) : BoxN R P (n + 1) w := by
  induction n generalizing w with
  | zero => exact h
  | succ n ih => exact fun v hv => ih v (fun u hu => h u (ht w v u hv hu))

theorem serial_consistent (R : W → W → Prop) (hs : Serial R) (n : Nat) (w : W) :
    ¬ BoxN R (fun _ => False) n w := by
  induction n generalizing w with
  | zero => exact id
  | succ n ih =>
    intro h
    obtain ⟨v, hv⟩ := hs w
    exact ih v (h v hv)

theorem box_not_factive : ∃ (R : Bool → Bool → Prop) (P : Bool → Prop) (w : Bool),
    Serial R ∧ Box R P w ∧ ¬ P w := by
  exact ⟨fun _ v => v = true, fun v => v = true, false,
    fun _ => ⟨true, rfl⟩, fun _ h => h, by simp⟩
