/-! A cassette with two reels, and what winding and dubbing do to the recording on it. -/

structure Cassette (α : Type) where
  played : List α
  pending : List α

namespace Cassette

variable {α : Type} {c d : Cassette α} {l r : List α}

def load (xs : List α) : Cassette α := ⟨[], xs⟩
def track (c : Cassette α) : List α := c.played.reverse ++ c.pending
def counter (c : Cassette α) : Nat := c.played.length
def turnOver (c : Cassette α) : Cassette α := ⟨c.pending, c.played⟩

def wind : Nat → Cassette α → Cassette α
  | n + 1, ⟨l, x :: r⟩ => wind n ⟨x :: l, r⟩
  | _, c => c

def unwind (n : Nat) (c : Cassette α) : Cassette α := (c.turnOver.wind n).turnOver

def dub : List α → Cassette α → Cassette α
  | [], c => c
  | x :: xs, c => dub xs ⟨x :: c.played, c.pending.tail⟩

inductive Cued : List α → List α → Cassette α → Prop
  | intro (l r : List α) : Cued l r ⟨l.reverse, r⟩

@[simp] theorem turnOver_turnOver (c : Cassette α) : c.turnOver.turnOver = c := by
  rfl

theorem track_turnOver (c : Cassette α) : c.turnOver.track = c.track.reverse := by
  simp [track, turnOver]

theorem wind_eq (n) (c : Cassette α) :
    c.wind n = ⟨(c.pending.take n).reverse ++ c.played, c.pending.drop n⟩ := by
  induction n generalizing c with
  | zero => simp [wind]
  | succ n ih => rcases c with ⟨l, _ | ⟨x, r⟩⟩ <;> simp [wind, ih]

theorem wind_zero (c : Cassette α) : c.wind 0 = c := by
  simpa using wind_eq 0 c

theorem track_wind (n) (c : Cassette α) : (c.wind n).track = c.track := by
  rw [wind_eq]
  simp [track]

theorem track_unwind (n) (c : Cassette α) : (c.unwind n).track = c.track := by
  rw [unwind, track_turnOver, track_wind, track_turnOver, List.reverse_reverse]

theorem counter_wind (n) (c : Cassette α) :
    (c.wind n).counter = min n c.pending.length + c.counter := by
  simp [wind_eq, counter]

theorem counter_le_wind (n) (c : Cassette α) : c.counter ≤ (c.wind n).counter := by
  rw [counter_wind]
  omega

theorem counter_unwind (n) (c : Cassette α) : (c.unwind n).counter = c.counter - n := by
  simp [unwind, wind_eq, counter, turnOver]

theorem wind_wind (m n) (c : Cassette α) : (c.wind m).wind n = c.wind (m + n) := by
  simp [wind_eq, List.take_add]

theorem wind_comm (m n) (c : Cassette α) : (c.wind m).wind n = (c.wind n).wind m := by
  rw [wind_wind, wind_wind, Nat.add_comm]

theorem unwind_unwind (m n) (c : Cassette α) : (c.unwind m).unwind n = c.unwind (m + n) := by
  simp only [unwind, turnOver_turnOver, wind_wind]

theorem unwind_zero (c : Cassette α) : c.unwind 0 = c := by
  rw [unwind, wind_zero, turnOver_turnOver]

theorem dub_eq (xs : List α) (c : Cassette α) :
    c.dub xs = ⟨xs.reverse ++ c.played, c.pending.drop xs.length⟩ := by
  induction xs generalizing c <;> simp [dub, *]

theorem dub_append (xs ys : List α) (c : Cassette α) : c.dub (xs ++ ys) = (c.dub xs).dub ys := by
  simp [dub_eq]

theorem dub_concat (xs : List α) (x) (c : Cassette α) :
    (c.dub (xs ++ [x])).played = x :: (c.dub xs).played := by
  rw [dub_append]
  rfl

theorem cued_iff : Cued l r c ↔ c.played = l.reverse ∧ c.pending = r := by
  constructor
  · rintro ⟨⟩
    simp
  · obtain ⟨a, b⟩ := c
    rintro ⟨rfl, rfl⟩
    constructor

theorem cued_self (c : Cassette α) : Cued c.played.reverse c.pending c := by
  simp [cued_iff]

theorem exists_cued (c : Cassette α) : ∃ l r, Cued l r c := by
  exact ⟨_, _, c.cued_self⟩

theorem cued_load (xs : List α) : Cued [] xs (load xs) := by
  exact Cued.intro [] xs

theorem Cued.played_eq (h : Cued l r c) : c.played = l.reverse := by
  exact (cued_iff.mp h).1

theorem Cued.pending_eq (h : Cued l r c) : c.pending = r := by
  exact (cued_iff.mp h).2

theorem Cued.track_eq (h : Cued l r c) : c.track = l ++ r := by
  rw [track, h.played_eq, h.pending_eq, List.reverse_reverse]

theorem Cued.counter_eq (h : Cued l r c) : c.counter = l.length := by
  rw [counter, h.played_eq, List.length_reverse]

theorem Cued.same (h : Cued l r c) (k : Cued l r d) : c = d := by
  cases h
  cases k
  rfl

theorem Cued.turnOver (h : Cued l r c) : Cued r.reverse l.reverse c.turnOver := by
  simp [cued_iff, Cassette.turnOver, h.played_eq, h.pending_eq]

theorem Cued.wind (h : Cued l r c) (n) : Cued (l ++ r.take n) (r.drop n) (c.wind n) := by
  simp [cued_iff, wind_eq, h.played_eq, h.pending_eq]

theorem Cued.wind_over {m} (h : Cued l (m ++ r) c) : Cued (l ++ m) r (c.wind m.length) := by
  simpa using h.wind m.length

theorem Cued.wind_one {x} (h : Cued l (x :: r) c) : Cued (l ++ [x]) r (c.wind 1) := by
  simpa using h.wind 1

theorem Cued.wind_all (h : Cued l r c) : Cued (l ++ r) [] (c.wind r.length) := by
  simpa using h.wind r.length

theorem Cued.wind_stuck (h : Cued l [] c) (n) : c.wind n = c := by
  apply (h.wind n).same
  simpa using h

theorem Cued.unwind_over {m} (h : Cued (l ++ m) r c) : Cued l (m ++ r) (c.unwind m.length) := by
  have k := h.turnOver
  rw [List.reverse_append] at k
  simpa [unwind] using k.wind_over.turnOver

theorem Cued.unwind_one {x} (h : Cued (l ++ [x]) r c) : Cued l (x :: r) (c.unwind 1) := by
  simpa using h.unwind_over

theorem Cued.unwind_all (h : Cued l r c) : Cued [] (l ++ r) (c.unwind l.length) := by
  apply Cued.unwind_over
  simpa using h

theorem Cued.dub (h : Cued l r c) (xs) : Cued (l ++ xs) (r.drop xs.length) (c.dub xs) := by
  simp [cued_iff, dub_eq, h.played_eq, h.pending_eq]

theorem Cued.dub_end (h : Cued l [] c) (xs) : Cued (l ++ xs) [] (c.dub xs) := by
  simpa using h.dub xs

theorem Cued.dub_same {m} (h : Cued l (m ++ r) c) : c.dub m = c.wind m.length := by
  apply (h.dub m).same
  simpa using h.wind_over

theorem Cued.unwind_wind {m} (h : Cued l (m ++ r) c) : (c.wind m.length).unwind m.length = c := by
  exact h.wind_over.unwind_over.same h

theorem unwind_counter (c : Cassette α) : c.unwind c.counter = load c.track := by
  obtain ⟨l, r, h⟩ := c.exists_cued
  rw [h.counter_eq, h.track_eq]
  exact h.unwind_all.same (cued_load _)

theorem wind_load (c : Cassette α) : (load c.track).wind c.counter = c := by
  obtain ⟨l, r, h⟩ := c.exists_cued
  rw [h.counter_eq, h.track_eq]
  exact (cued_load _).wind_over.same h

theorem eq_of_track (t : c.track = d.track) (k : c.counter = d.counter) : c = d := by
  rw [← c.wind_load, t, k, wind_load]

theorem counter_dub (xs : List α) (c : Cassette α) :
    (c.dub xs).counter = c.counter + xs.length := by
  obtain ⟨l, r, h⟩ := c.exists_cued
  rw [(h.dub xs).counter_eq, h.counter_eq, List.length_append]

theorem track_dub_blank (xs : List α) : ((load []).dub xs).track = xs := by
  simpa using ((cued_load []).dub_end xs).track_eq

theorem playback (xs : List α) (c : Cassette α) : xs <+: ((c.dub xs).unwind xs.length).pending := by
  rw [(c.cued_self.dub xs).unwind_over.pending_eq]
  apply List.prefix_append

theorem counter_le_length (c : Cassette α) : c.counter ≤ c.track.length := by
  obtain ⟨l, r, h⟩ := c.exists_cued
  simp [h.counter_eq, h.track_eq]

end Cassette
