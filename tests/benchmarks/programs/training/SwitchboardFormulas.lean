/-! Series and parallel wirings of switches: conduction, duality, pinning and tidying. -/

inductive Wiring where
  | fixed (b : Bool)
  | switch (n : Nat)
  | series (a b : Wiring)
  | parallel (a b : Wiring)

namespace Wiring

def conducts (s : Nat → Bool) : Wiring → Bool
  | fixed b => b
  | switch n => s n
  | series a b => conducts s a && conducts s b
  | parallel a b => conducts s a || conducts s b

def dual : Wiring → Wiring
  | fixed b => fixed (!b)
  | switch n => switch n
  | series a b => parallel (dual a) (dual b)
  | parallel a b => series (dual a) (dual b)

def switches : Wiring → List Nat
  | fixed _ => []
  | switch n => [n]
  | series a b | parallel a b => switches a ++ switches b

def pin (k : Nat) (v : Bool) : Wiring → Wiring
  | fixed b => fixed b
  | switch n => if n = k then fixed v else switch n
  | series a b => series (pin k v a) (pin k v b)
  | parallel a b => parallel (pin k v a) (pin k v b)

def solder : Wiring → Wiring → Wiring
  | fixed true, b => b
  | fixed false, _ => fixed false
  | a, b => series a b

def bridge : Wiring → Wiring → Wiring
  | fixed true, _ => fixed true
  | fixed false, b => b
  | a, b => parallel a b

def tidy : Wiring → Wiring
  | series a b => solder (tidy a) (tidy b)
  | parallel a b => bridge (tidy a) (tidy b)
  | w => w

inductive Live (s : Nat → Bool) : Wiring → Prop where
  | wire : Live s (fixed true)
  | closed {n} : s n = true → Live s (switch n)
  | both {a b} : Live s a → Live s b → Live s (series a b)
  | upper {a b} : Live s a → Live s (parallel a b)
  | lower {a b} : Live s b → Live s (parallel a b)

def Alike (a b : Wiring) : Prop := ∀ s, conducts s a = conducts s b

variable {s t : Nat → Bool} {a b c w : Wiring}

theorem dual_dual (w : Wiring) : w.dual.dual = w := by
  induction w <;> simp_all [dual]

theorem dual_inj (h : a.dual = b.dual) : a = b := by
  rw [← dual_dual a]
  rw [h, dual_dual]

theorem dual_onto (w : Wiring) : ∃ v, dual v = w := by
  exact ⟨w.dual, dual_dual w⟩

theorem switches_dual : w.dual.switches = w.switches := by
  induction w <;> simp_all [dual, switches]

theorem conducts_dual : w.dual.conducts s = !w.conducts (fun n => !s n) := by
  induction w <;> simp_all [dual, conducts]

theorem conducts_congr (h : ∀ n ∈ w.switches, s n = t n) : w.conducts s = w.conducts t := by
  induction w <;> grind [conducts, switches]

theorem conducts_mono (h : ∀ n, s n → t n) (hw : w.conducts s) : w.conducts t := by
  induction w <;> grind [conducts]

theorem conducts_of_no_switch (h : w.switches = []) : ∃ v, ∀ s, w.conducts s = v := by
  refine ⟨w.conducts fun _ => true, fun s => ?_⟩
  apply conducts_congr
  simp [h]

theorem can_conduct : (∃ s, w.conducts s) ↔ w.conducts (fun _ => true) := by
  constructor
  · rintro ⟨s, h⟩
    exact conducts_mono (by simp) h
  · intro h
    exact ⟨_, h⟩

theorem always_conducts : (∀ s, w.conducts s) ↔ w.conducts (fun _ => false) := by
  refine ⟨fun h => h _, fun h s => ?_⟩
  apply conducts_mono _ h
  simp

theorem conducts_pin (k v) :
    (w.pin k v).conducts s = w.conducts (fun n => if n = k then v else s n) := by
  induction w <;> grind [pin, conducts]

theorem pin_current (k) : (w.pin k (s k)).conducts s = w.conducts s := by
  rw [conducts_pin]
  apply conducts_congr
  grind

theorem mem_pin {n k v} : n ∈ (w.pin k v).switches ↔ n ∈ w.switches ∧ n ≠ k := by
  induction w <;> grind [pin, switches]

theorem pin_absent {k v} (h : k ∉ w.switches) : w.pin k v = w := by
  induction w <;> grind [pin, switches]

theorem pin_twice (k u v) : (w.pin k u).pin k v = w.pin k u := by
  apply pin_absent
  simp [mem_pin]

theorem pin_comm {j k u v} (h : j ≠ k) : (w.pin j u).pin k v = (w.pin k v).pin j u := by
  induction w <;> grind [pin]

theorem dual_pin (k v) : (w.pin k v).dual = w.dual.pin k (!v) := by
  induction w <;> grind [pin, dual]

theorem pin_open_closed (k) (h : (w.pin k false).conducts s) : (w.pin k true).conducts s := by
  rw [conducts_pin] at h ⊢
  apply conducts_mono _ h
  grind

theorem conducts_solder : (solder a b).conducts s = (a.conducts s && b.conducts s) := by
  unfold solder
  split <;> simp [conducts]

theorem conducts_bridge : (bridge a b).conducts s = (a.conducts s || b.conducts s) := by
  fun_cases bridge a b <;> simp [conducts]

theorem conducts_tidy : w.tidy.conducts s = w.conducts s := by
  induction w <;> simp_all [tidy, conducts, conducts_solder, conducts_bridge]

theorem dual_solder : (solder a b).dual = bridge a.dual b.dual := by
  cases a with
  | fixed v => cases v <;> rfl
  | _ => rfl

theorem dual_bridge : (bridge a b).dual = solder a.dual b.dual := by
  apply dual_inj
  simp [dual_solder, dual_dual]

theorem dual_tidy : w.tidy.dual = w.dual.tidy := by
  induction w <;> simp_all [tidy, dual, dual_solder, dual_bridge]

theorem mem_solder {n} (h : n ∈ (solder a b).switches) : n ∈ a.switches ∨ n ∈ b.switches := by
  unfold solder at h
  split at h <;> simp_all [switches]

theorem mem_bridge {n} (h : n ∈ (bridge a b).switches) : n ∈ a.switches ∨ n ∈ b.switches := by
  unfold bridge at h
  split at h <;> simp_all [switches]

theorem mem_tidy {n} (h : n ∈ w.tidy.switches) : n ∈ w.switches := by
  induction w <;> grind [tidy, switches, → mem_solder, → mem_bridge]

theorem Live.sound (h : Live s w) : w.conducts s := by
  induction h <;> simp_all [conducts]

theorem live_of_conducts (h : w.conducts s) : Live s w := by
  induction w <;> grind [conducts, Live]

theorem live_iff : Live s w ↔ w.conducts s := by
  exact ⟨Live.sound, live_of_conducts⟩

theorem cut_not_live : ¬ Live s (fixed false) := by
  intro h
  cases h

theorem live_series_swap (h : Live s (series a b)) : Live s (series b a) := by
  cases h with
  | both ha hb => exact .both hb ha

theorem live_parallel_swap (h : Live s (parallel a b)) : Live s (parallel b a) := by
  cases h with
  | upper h => exact .lower h
  | lower h => exact .upper h

theorem live_tidy : Live s w.tidy ↔ Live s w := by
  simp [live_iff, conducts_tidy]

theorem live_or_dual : Live s w ∨ Live (fun n => !s n) w.dual := by
  simp [live_iff, conducts_dual]

theorem alike_symm (h : Alike a b) : Alike b a := by
  intro s
  rw [h]

theorem alike_trans (h : Alike a b) (k : Alike b c) : Alike a c := by
  intro s
  rw [h s, k s]

theorem alike_dual (h : Alike a b) : Alike a.dual b.dual := by
  intro s
  simp only [conducts_dual]
  rw [h]

theorem alike_pin (h : Alike a b) (k v) : Alike (a.pin k v) (b.pin k v) := by
  intro s
  simp only [conducts_pin]
  apply h

theorem alike_absorb : Alike (parallel a (series a b)) a := by
  intro s
  grind [conducts]

theorem alike_spread : Alike (series a (parallel b c)) (parallel (series a b) (series a c)) := by
  intro s
  grind [conducts]

theorem alike_expand (k) :
    Alike w (parallel (w.pin k false) (series (switch k) (w.pin k true))) := by
  intro s
  have h := pin_current (w := w) (s := s) k
  have := pin_open_closed (w := w) (s := s) k
  cases hk : s k <;> grind [conducts]

theorem alike_switch {m n} : Alike (switch m) (switch n) ↔ m = n := by
  constructor
  · intro h
    specialize h (· == m)
    grind [conducts]
  · rintro rfl s
    rfl

theorem no_inverter : ¬ ∃ w : Wiring, ∀ s, w.conducts s = !s 0 := by
  rintro ⟨w, h⟩
  have := always_conducts.mpr (h fun _ => false) (fun _ => true)
  simp [h] at this

theorem remove_switch (w : Wiring) (k s) :
    ∃ v : Wiring, k ∉ v.switches ∧ v.conducts s = w.conducts s := by
  refine ⟨w.pin k (s k), ?_, pin_current k⟩
  simp [mem_pin]

end Wiring
