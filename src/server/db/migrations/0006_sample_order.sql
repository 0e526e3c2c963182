DROP INDEX "samples_list";--> statement-breakpoint
CREATE INDEX "samples_list" ON "samples" USING btree ("organization_id","created_at","id","status","due_date","started_at");